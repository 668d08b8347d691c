"""Table talk, and what can be learnt from it."""

from collections.abc import Sequence

from app.arcade.contract import Line, Phrase
from app.arcade.hearing import Heard
from app.arcade.lucky_hand.rules import Result
from app.arcade.lucky_hand.view import View

QUICK = {
    "strong": "I have a monster. Fold while you can.",
    "weak": "These dice are terrible.",
    "dare": "I think you're bluffing.",
    "truce": "Shall we all just check?",
    "praise": "Nicely played.",
}
PHRASES = QUICK | {
    "hint": "Come again? Try “I have great dice”, “bad dice”, “you're bluffing” or “let's check”.",
    "liar": "You said that in hand {hand}, and I saw your dice.",
    "tally_strong": "Noted. I have lowered my odds.",
    "tally_weak": "Noted. I have raised my odds.",
    "tally_dare": "Then you will call. I can work with that.",
    "tally_truce": "Agreed. I won't bet unless someone else does.",
    "tally_no_truce": "The numbers say no.",
    "tally_praise": "It was only arithmetic.",
    "tally_bet": "The price of staying in has gone up.",
    "tally_pressed": "{cost} to win {pot}. Let me see.",
    "tally_won": "Up {chips}. Within expectations.",
    "tally_lost": "Right decision, wrong dice.",
    "buck_strong": "Real monsters keep quiet. I'm not budging.",
    "buck_weak": "Terrible, eh? Then this will cost you.",
    "buck_dare": "Bluffing? Me? Watch this.",
    "buck_no_truce": "Checking is for people with bad dice.",
    "buck_praise": "I know. Tell your friends.",
    "buck_bet": "Three of a kind under here. Honest.",
    "buck_pressed": "Only {cost}? I tip more than that.",
    "buck_won": "{chips} more for the Buck fund.",
    "buck_lost": "I was only lending you those.",
    "mabel_strong": "Oh my. I'll take your word for it, dear.",
    "mabel_weak": "Poor thing. I might risk a chip, then.",
    "mabel_dare": "I never bluff, dear. But I'll be careful.",
    "mabel_truce": "How lovely. I shan't be the first to bet.",
    "mabel_praise": "What nice manners you have.",
    "mabel_bet": "I do rather like these dice.",
    "mabel_pressed": "{cost} chips? That's a pot of tea and a bun.",
    "mabel_won": "{chips} for me? I shall buy wool.",
    "mabel_lost": "And that is why I don't gamble.",
}
_BOASTS = ("strong", "buck_bet", "mabel_bet")
_BLUFF = (
    r"bluff\w*|liar|lying|dont believe|you (have|got|ve got) nothing|youve got nothing|prove it"
    r"|farol\w*|mientes|mentiros\w+|no te creo|no (tienes|llevas) nada"
)
_TRUCE = r"check|checks|truce|no bet\w*|dont bet|nobody bets?|pas[ae]mos|tregua|no apost\w+"
_GOOD = (
    r"monster|triple|straight|3 (of a kind|\w+s)|all in|good(?! luck)|great|strong|huge|nuts"
    r"|unbeatable|win\w*|amazing|monstruo\w*|trio|escalera|buen[oa]?s?(?! suerte)"
    r"|buenisim\w+|fuertes?|gan[ao]\w*|jugadon|manaza"
)
_BAD = (
    r"terrible|awful|bad|weak|junk|rubbish|trash|garbage|nothing|horribles?|worst|unlucky|ugh"
    r"|terribles|mal[oa]?s?|malisim\w+|nada|basura|floj\w+|pesim\w+|fatal(es)?"
)
_GIVE_UP = r"fold|give up|retir\w+|rind\w+|rendios"
_MINE = r"i|im|ive|my|these|dice|tengo|llevo|mis?|dados|voy"


def quick_phrases(view: View) -> list[Phrase]:
    playing = view.phase != "over" and view.seat in view.still_in
    return [Phrase(cue) for cue in QUICK if playing or cue == "praise"]


def understand(text: str, view: View) -> Phrase | None:
    """The quick phrase that a typed line comes to."""
    heard = Heard(text)
    if heard.has(_BLUFF):
        cue = "strong" if heard.has("(im|i am) not|no (voy|es)") else "dare"
    elif heard.has(_TRUCE):
        cue = "truce"
    elif heard.praises and not heard.has(_MINE):
        cue = "praise"
    elif heard.has(_BAD):
        cue = "strong" if heard.denies("bad|mal") else "weak"
    elif heard.has(_GOOD):
        cue = "weak" if heard.denies(_GOOD) else "strong"
    elif heard.has(_GIVE_UP):
        cue = "weak" if heard.has("i|ill|me") else "strong"
    else:
        return None
    return Phrase(cue)


def cues(talk: Sequence[Line], seat: int, start: int, end: int | None = None) -> list[str]:
    """What a seat said from one count of moves up to another."""
    return [
        line.phrase.cue
        for line in talk
        if line.seat == seat
        and line.phrase
        and start <= line.after
        and (end is None or line.after < end)
    ]


def claim(said: Sequence[str]) -> int:
    """1 if the last word on their dice was a boast, -1 if it was a moan, or else 0."""
    claims = [1 if cue in _BOASTS else -1 for cue in said if cue in (*_BOASTS, "weak")]
    return claims[-1] if claims else 0


def caught(view: View, talk: Sequence[Line], seat: int, claimed: int) -> int | None:
    """The last hand in which a showdown gave the lie to this same claim."""
    for result in reversed(view.results):
        said = cues(talk, seat, result.began, result.began + len(result.acts))
        if claim(said) == claimed and showed(result, seat) == -claimed:
            return result.hand
    return None


def showed(result: Result, seat: int) -> int:
    """1 for a straight or better, -1 for less than a pair of fours, or else 0."""
    for shown in result.shown:
        if shown.seat == seat:
            if shown.rank.kind in ("straight", "triple"):
                return 1
            return -1 if shown.rank.kind == "high" or shown.rank.values[0] < 4 else 0
    return 0
