"""The arcade's screens: a foyer for each game, and the frames that hold its board."""
