"""Static HTML for tiles, tables and bars, from plain data. It knows no rules."""
