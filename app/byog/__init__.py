"""Bring Your Own Game: reading manifests and game lists, as people save them."""
