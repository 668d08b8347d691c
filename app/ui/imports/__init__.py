"""The screens for bringing your own games."""
