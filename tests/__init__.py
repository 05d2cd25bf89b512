"""A package, so that a worker process finds these tests, and not those of some library."""
