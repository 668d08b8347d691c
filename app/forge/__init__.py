"""The Forge: a description becomes a card. Pure, and frozen for each Forge version."""
