"""Tower Builder's board, from the toy box."""
