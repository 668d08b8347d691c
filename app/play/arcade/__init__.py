"""The arcade's games, and the player's seat at one."""
