"""Shared Well's table: the well, the buckets and the ledger."""

from app.ui.arcade.boards.shared_well.board import WellBoard

BOARD = WellBoard
