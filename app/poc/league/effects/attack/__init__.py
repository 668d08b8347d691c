"""Effects that strengthen a hit."""
