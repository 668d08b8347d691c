"""The library: owning games, earning and growing."""
