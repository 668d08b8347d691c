"""Effects that take HP outside a hit."""
