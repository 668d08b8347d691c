"""Code Lock: find four hidden digits from the clues that each guess earns."""

from app.arcade.code_lock.engine import CodeLock

ENGINE = CodeLock()
