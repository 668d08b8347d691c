"""What a creature wears and holds."""
