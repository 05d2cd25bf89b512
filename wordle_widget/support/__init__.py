"""General helpers, such as the lock, timers and seeds. They know nothing about Wordle."""
