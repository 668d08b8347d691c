"""Effects that soften a hit."""
