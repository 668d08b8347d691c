"""The first arcade's three neighbours. Games begun under it seat them, so they never change."""

from app.arcade.company import Company
from app.arcade.shared_well.trio.bots import Flint, Maud, Vesper
from app.arcade.shared_well.trio.talk import PHRASES, quick_phrases

TRIO = Company((Vesper(), Flint(), Maud()), PHRASES, quick_phrases)
