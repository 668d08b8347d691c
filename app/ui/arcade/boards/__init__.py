"""One board for each game. A module is named for its game, and exports it as `BOARD`."""
