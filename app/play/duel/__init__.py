"""Live duels: the game that the server holds, and one player's side of it."""
