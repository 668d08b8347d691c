"""The screens for importing games."""
