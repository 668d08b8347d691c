"""Bring Your Own Game: reading manifests, lists and launchers' files, as people keep them."""
