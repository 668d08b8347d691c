"""Three traders who work out what the other side values, and look for a trade that both want."""

from app.arcade.company import Company
from app.arcade.market_day.dealers.appeals import quick_phrases, understand
from app.arcade.market_day.dealers.bots import Bram, Odile, Rook
from app.arcade.market_day.dealers.lines import PHRASES

DEALERS = Company((Odile(), Rook(), Bram()), PHRASES, quick_phrases, understand)
