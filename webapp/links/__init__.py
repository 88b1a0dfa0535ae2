"""Self-contained links, and the store of short ones."""
