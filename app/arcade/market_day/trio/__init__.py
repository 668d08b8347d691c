"""The first arcade's three traders. Games begun under it seat them, so they never change."""

from app.arcade.company import Company
from app.arcade.market_day.trio.bots import Bram, Odile, Rook
from app.arcade.market_day.trio.talk import PHRASES, quick_phrases

TRIO = Company((Odile(), Rook(), Bram()), PHRASES, quick_phrases)
