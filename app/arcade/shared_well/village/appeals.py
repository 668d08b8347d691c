"""What a person can say at the well, with a click or in their own words."""

from app.arcade.contract import Phrase
from app.arcade.hearing import Heard
from app.arcade.shared_well.rules import BUCKET, WellView
from app.arcade.shared_well.village.characters import NEIGHBOURS

_SORRY = r"sorry|apolog\w+|forgive|my (bad|fault|mistake)|oops|perdon\w*|lo siento|disculp\w+"
_THREAT = (
    r"or else|or i(ll| will)?|drain|regret|warning|watching|punish|cheat and|dare|youll pay"
    r"|if (you|anyone|anybody|someone)\b.* (i|ill)|o si no|vaci(o|are)|sec(o|are) el|arrepent\w+"
    r"|vigil\w+|advierto|aviso|pagar(as|eis)|trampas?"
)
_SCOLD = (
    r"too (much|many)|greed\w*|stop|selfish|cheat\w*|liar|lied|thief|steal\w*|hog\w*|shame|unfair"
    r"|not fair|back off|cut it out|behave|enough|pig|you took|i saw"
    r"|did you (take|draw)|shut up|idiots?|fools?|jerks?|glutton|hate you|callate|idiotas?|gloton"
    r"|demasiado|(sacas|coges|tomas|es) mucho|para$|avar\w+|egoista\w*|basta|para ya|deja de"
    r"|tramposa?o?s?|mentiros\w+"
    r"|ladron\w*|abus\w+|no es justo|verguenza|te (has )?pasa\w+|sacaste|has sacado"
)
_ASK = (
    r"(may|can|could) i|let me|i (need|want|would like)|id like|mind if|ok(ay)? if"
    r"|puedo|podria|dej(a|ad)me|me dej\w+|necesito|quiero|importa si|permiso"
)
_TOGETHER = (
    r"lets|let us|we|us|all|each|every(one|body)|shall|how about|what about|apiece"
    r"|\w+[aei]mos|todos|todas|cada\w*|cabeza|propongo|que tal"
)
_MYSELF = r"i|ill|im|me|promise|swear|yo|prometo|juro|sac(o|are)|tom(o|are)|co(jo|gere)|voy|mi"
_LESS = (
    r"less|fewer|slow down|go easy|save (water|the well)|refill|recover|dry|drying"
    r"|menos|ahorr\w+|se (esta )?seca\w*"
)
_TRUCE = r"truce|peace|stop (fighting|this)|calm down|tregua|paz|paces|calma"
_TAKE = r"take|takes|draw|go over|saqu\w+|tom\w+|coj\w+"
_CEILING = r"more than|over|above|mas de"
_ALLOW = (
    r"go (ahead|on|for it)|help yourself|of course|sure|yes|yeah|ok|okay|fine|no problem|dont mind"
    r"|deal|agreed?|take (it|what)|hecho"
    r"|adelante|claro|si|vale|de acuerdo|por supuesto|sin problema|sirvete"
)


def quick_phrases(view: WellView) -> list[Phrase]:
    if view.over:
        return []
    phrases = [_say("propose", view.steady)]
    if view.level < view.capacity and view.steady:
        phrases.append(_say("propose", max(0, view.steady - 2)))
    phrases += [_say("promise", view.steady), _say("ask", view.steady + 2), _say("ask", BUCKET)]
    phrases += [Phrase("allow"), Phrase("praise")]
    phrases += [_say("scold", amount) for amount in _overdraws(view)]
    phrases.append(Phrase("threaten"))
    if any(played.asked[view.seat] > played.steady for played in view.history):
        phrases.append(Phrase("apologise"))
    return phrases


def understand(text: str, view: WellView) -> Phrase | None:
    """A line that names one neighbour is meant for that neighbour alone."""
    heard = Heard(text)
    phrase = _meaning(heard, view)
    named = [bot.name for bot in NEIGHBOURS if heard.has(bot.name.lower())]
    if phrase and len(named) == 1:
        return Phrase(phrase.cue, phrase.values | {"to": named[0]})
    return phrase


def _meaning(heard: Heard, view: WellView) -> Phrase | None:
    numbers = heard.numbers(BUCKET)
    asks = bool(numbers) and heard.has(_ASK)
    if heard.has(_SORRY) and not (asks or heard.denies(_SORRY) or heard.has("be sorry")):
        return Phrase("apologise")
    if heard.has(_THREAT) or heard.has("be sorry"):
        return Phrase("threaten")
    if heard.has(_TRUCE) and not heard.denies(_TRUCE):
        return _say("propose", [*numbers, view.steady][0])
    forbids = heard.denies(_TAKE) and not heard.has(f"{_CEILING}|{_MYSELF}")
    if forbids or (heard.has(_SCOLD) and not (numbers and heard.has(_TOGETHER))):
        return _say("scold", [*numbers, *_overdraws(view), BUCKET][0])
    if numbers:
        return _about_an_amount(heard, numbers[-1], view)
    if heard.has(_LESS):
        return _say("promise" if heard.has(_MYSELF) else "propose", max(0, view.steady - 1))
    if heard.has("how (much|many)|what|cuanto") and heard.has(_ASK):
        return _say("ask", BUCKET)
    if heard.has(_ASK) and heard.has("more|extra|water|mas|agua"):
        return _say("ask", view.steady + 2)
    if heard.has("promise|swear|prometo|juro"):
        return _say("promise", view.steady)
    if heard.has(r"fair|share|should we|plan|cooperate|justos?|compart\w+|cooper\w+"):
        return _say("propose", view.steady)
    if heard.praises:
        return Phrase("praise")
    if heard.has(_ALLOW):
        return Phrase("allow")
    return Phrase("greet") if heard.greets else None


def _about_an_amount(heard: Heard, amount: int, view: WellView) -> Phrase | None:
    if heard.has(_ASK) and not heard.has("lets|we|us|to take|que saqu\\w+"):
        return _say("ask", amount)
    if heard.has(_MYSELF) and heard.denies(f"(?:{_TAKE}) {amount}"):
        return _say("promise", max(0, amount - 1))
    if heard.has(r"go ahead|you (can|may)|adelante|puedes"):
        return Phrase("allow")
    if heard.has("i have|ive got|tengo") and not heard.has(_TAKE):
        return None
    if heard.has(_MYSELF) and not heard.has(_TOGETHER):
        if amount <= view.steady or heard.has(f"promise|prometo|{_CEILING}"):
            return _say("promise", amount)
        return None if heard.denies(_TAKE) else _say("ask", amount)
    bare = heard.words.isdigit()
    plans = heard.has(f"{_TOGETHER}|{_TAKE}|{_CEILING}|only|just|stick|keep|please|solo|saca\\w*")
    return _say("propose", amount) if bare or plans else None


def _overdraws(view: WellView) -> list[int]:
    """What the others asked for over the steady draw last round, the most first."""
    return sorted(
        {
            amount
            for played in view.history[-1:]
            for seat, amount in enumerate(played.asked)
            if seat != view.seat and amount > played.steady
        },
        reverse=True,
    )


def _say(cue: str, amount: int) -> Phrase:
    return Phrase(cue, {"amount": amount})
