"""The table of a run in progress: its map, its offers and its party."""
