"""The words that go before a link in a chat."""

from app.core.wording import Translate, english
from app.poc.results import DuelResult, GauntletResult
from app.poc.sharing.challenges import star_of
from app.poc.sharing.rival_news import known_as
from app.verify.links import Challenge, Opened, Report

_LONGEST_MESSAGE = 2000  # the lowest limit among the usual chats


def message(opened: Opened, tr: Translate = english) -> str:
    """A sentence that names the card and the sender, any taunt, and then the link."""
    sentence = _sentence(opened, tr)
    for words in (f"{sentence} “{opened.taunt}”" if opened.taunt else sentence, sentence):
        if len(text := f"{words}\n{opened.link}") <= _LONGEST_MESSAGE:
            break
    return text


def _sentence(opened: Opened, tr: Translate) -> str:
    name = known_as(opened.sender, opened.sender_name, tr)
    match opened:
        case Challenge(in_league=True):
            card = opened.star.card.name
            return tr("{name} dares you to beat {card} and its team in Gamr.", name=name, card=card)
        case Challenge():
            return tr(
                "{name} dares you to beat {card} in Gamr.", name=name, card=opened.star.card.name
            )
        case Report(result=GauntletResult(day)):
            return tr("{name} cleared Gamr's Gauntlet of {day}.", name=name, day=day)
        case Report(result=DuelResult(duel)):
            other = duel.players[1 - duel.seat_of(opened.sender)]
            rival = known_as(other.key, other.name, tr)
            return tr("{name} duelled {rival} in Gamr. See how it went.", name=name, rival=rival)
        case Report():
            card = star_of(opened.foes).card.name
            return tr("{name} took on {card} in Gamr. See how it went.", name=name, card=card)
    return tr("{name} dares you to race a Playthrough in Gamr.", name=name)
