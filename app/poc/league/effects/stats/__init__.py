"""Effects on raised and lowered stats."""
