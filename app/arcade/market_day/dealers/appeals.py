"""What a person can say at the stalls, with a click or in their own words."""

import re

from app.arcade.contract import Phrase
from app.arcade.hearing import NOT, Heard
from app.arcade.market_day.rules import MarketView
from app.arcade.market_day.stalls import GOODS

_NAMES = {
    "apples": "apples?|fruit|manzanas?|fruta",
    "bread": "breads?|loaf|loaves|pan|panes",
    "cloth": "cloths?|clothes|fabric|telas?|panos?",
}
_SPARE = (
    r"spare|sell\w*|rid of|(i|ill|id|i can|i will) (give|offer|trade)|take my|have my|hate|useless"
    r"|worthless|too (much|many)|plenty|lots of|i have|you (want|like|need)|my"
    r"|sobran?|vendo|doy|daria|darte|ofrezco|odio|tengo|quieres|necesitas|mis?"
)
_WANT = r"want|need|like|love|after|care|prize|value|quiero|necesito|busco|gustan?|interesan?"
_MINE = r"i (really )?(want|need|like|love)|give me|sell me|quiero|necesito|busco|dame|vendeme"
_FOR = r"for|por|a cambio de"
_ASKS = r"what|whats|which|que|cual"
_CHEAP = r"spare|least|sell\w*|rid|cheap\w*|sobran?|menos|vendes|ofreces|barat\w+"
_DEAR = (
    r"want|need|like|prize|value|after|most|favou?rite|prefer"
    r"|quieres|necesitas|buscas|valoras|gusta|prefieres|interesa"
)
_WORTH = r"do you (like|value|prize)|how much (is|are|do)|worth to you|te gustan?|cuanto valen?"
_DEAL = r"deal|offers?|trade|swap|agreed|sold|ok|okay|yes|trato|ofertas?|acepto|de acuerdo|vale"
_FINAL = r"final|last|take it or leave|ultim[ao]|lo tomas"
_HAGGLE = (
    r"better|too (dear|much|expensive|high|low|steep|little)|expensive|cheaper|discount|lower"
    r"|come (on|down)|sweeten|rip ?off|robbery|no (way|deal|thanks)|not (enough|fair)|unfair|more"
    r"|mejora\w*|algo mejor|car[oa]|carisim[oa]|demasiado|rebaja\w*|descuento|baja\w*|robo|timo"
    r"|halfway|ni hablar|no gracias|no es justo|poco|mas"
)


def quick_phrases(view: MarketView) -> list[Phrase]:
    if view.over:
        return []
    about_goods = [Phrase(cue, {"good": good}) for cue in ("want", "spare") for good in GOODS]
    return [*about_goods, *map(Phrase, ("ask", "ask-spare", "haggle", "final", "praise"))]


def understand(text: str, view: MarketView) -> Phrase | None:
    heard = Heard(text)
    places = {good: re.search(rf"\b({names})\b", heard.words) for good, names in _NAMES.items()}
    named = sorted((found.start(), found.end(), good) for good, found in places.items() if found)
    if heard.has(_FINAL):
        return Phrase("final")
    if len(named) == 1 and heard.has(_WORTH):  # a question is no claim about your own prices
        return Phrase("ask")
    if named and not heard.has(rf"({_ASKS}) (do you|would you|{_DEAR})"):
        return _about_goods(heard, named)
    if heard.has(_ASKS) or heard.has("tell me|dime"):
        if heard.has(_CHEAP) or heard.denies(_DEAR):
            return Phrase("ask-spare")
        if heard.has(_DEAR):
            return Phrase("ask")
    if heard.has(_HAGGLE) or heard.words == "no":
        return Phrase("haggle")
    if heard.greets:
        return Phrase("greet")
    if heard.praises:
        return Phrase("praise")
    return Phrase("deal") if heard.has(_DEAL) else None


def _about_goods(heard: Heard, named: list[tuple[int, int, str]]) -> Phrase:
    """The words up to the first good say which way it goes, and a second good goes the other."""
    (_, end, first), *others = named
    clause = Heard(heard.words[:end]) if others else heard
    if clause.has(rf"{NOT} (\w+ )?(spare|sell|give|vendo|doy|sobran?)"):
        wanted = True
    elif clause.denies(_WANT) or clause.has("no (use|more)"):
        wanted = False
    elif clause.has(f"{_MINE}|your|tus?"):
        wanted = True
    else:
        wanted = not clause.has(_SPARE) and not (others and heard.has(_FOR))
    if others:
        _, until, second = others[0]
        between = Heard(heard.words[end:until])
        turned = between.has(f"{_SPARE}|{NOT}") if wanted else between.has(_MINE)
        if turned or between.has(_FOR):
            good, spare = (first, second) if wanted else (second, first)
            return Phrase("swap", {"good": good, "spare": spare})
    return Phrase("want" if wanted else "spare", {"good": first})
