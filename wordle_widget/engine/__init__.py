"""The pattern table and the search, on arrays and integers. It draws nothing."""
