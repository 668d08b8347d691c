"""Effects that give HP back."""
