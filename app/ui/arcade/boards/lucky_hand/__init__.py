"""Lucky Hand on the felt."""

from app.ui.arcade.boards.lucky_hand.board import LuckyHandBoard

BOARD = LuckyHandBoard
