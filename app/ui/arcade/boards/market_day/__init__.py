"""Market Day's table: stalls, goods and offers."""

from app.ui.arcade.boards.market_day.board import MarketBoard

BOARD = MarketBoard
