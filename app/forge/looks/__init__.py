"""What a text says that its creature looks like. Frozen, with resources/look/words."""
