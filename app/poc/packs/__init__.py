"""Imported games, and whom the player trusts."""
