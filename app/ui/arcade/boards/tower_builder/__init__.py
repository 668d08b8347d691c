"""Tower Builder's board, from the toy box."""

from app.ui.arcade.boards.tower_builder.board import TowerBoard

BOARD = TowerBoard
