"""Code Lock's page of the puzzle book: a padlock, the guesses and a pencil pad."""

from app.ui.arcade.boards.code_lock.board import CodeLockBoard

BOARD = CodeLockBoard
