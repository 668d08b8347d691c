"""What is said at the well, and what a neighbour makes of it."""

from collections.abc import Sequence
from functools import cached_property

from app.arcade.contract import Line, Phrase
from app.arcade.shared_well.rules import BUCKET, SEATS, WellView

PHRASES = {
    # Anyone's
    "propose": "Let's all take {amount} this round.",
    "promise": "I promise to take no more than {amount}.",
    "scold": "Whoever asked for {amount}: that is too much.",
    "threaten": "Cheat this round and I drain the well.",
    "apologise": "Sorry. I took too much.",
    # Vesper's
    "purr": "A mere {amount} for me. You have my word.",
    "flatter": "What a wise plan. {amount} it is.",
    "smirk": "Promises, from you? How sweet.",
    "back-down": "No need for that tone. {amount}, and not a drop more.",
    "excuse": "Did I take {amount}? The rope must have slipped.",
    "unmask": "Summer is nearly over, my dears. I regret nothing.",
    "shrug": "We shall see.",
    # Maud's
    "vow": "I'll take {amount}, and I keep my word.",
    "agree": "Gladly. {amount} for me.",
    "fret": "The well is down to {level}. I'll make do with {amount}.",
    "sigh": "Somebody asked for {amount}. We all drink here, you know.",
    "hurt": "You promised {promised} and asked for {amount}. I believed you.",
    "doubt": "I'd like to believe you, but I did that once.",
    "bless": "Bless you. I'll take just {amount}, to help it along.",
    "thank": "A promise kept. Thank you, neighbour.",
    # Flint's
    "warn": "Play fair and so will I. Grab, and I grab.",
    "retaliate": "Somebody grabbed {amount}. Now watch me do it.",
    "liar": "You said {promised} and asked for {amount}. Liar.",
    "deal": "Deal. {amount}. I'll be counting.",
    "pardon": "One more chance, then. I'll take {amount}.",
    "refuse": "Words are cheap. Show me your bucket.",
    "growl": "I give what I get. Remember that.",
}
# Each of these binds its speaker to at most its amount, for the round in which it is said.
PLEDGES = frozenset(
    {"propose", "promise", "purr", "flatter", "back-down"}
    | {"vow", "agree", "fret", "bless", "deal", "pardon"}
)
APPEALS = frozenset({"propose", "promise", "scold", "threaten", "apologise"})


def say(cue: str, **values: int) -> Phrase:
    return Phrase(cue, dict(values))


def quick_phrases(view: WellView) -> list[Phrase]:
    if view.over:
        return []
    phrases = [say("propose", amount=view.steady)]
    if view.level < view.capacity:
        phrases.append(say("propose", amount=max(0, view.steady - 2)))
    phrases += [say("promise", amount=view.steady), say("threaten")]
    if view.history:
        last = view.history[-1]
        most = max(amount for seat, amount in enumerate(last.asked) if seat != view.seat)
        if most > last.steady:
            phrases.append(say("scold", amount=most))
        if last.asked[view.seat] > last.steady:
            phrases.append(say("apologise"))
    return phrases


def amount_of(line: Line) -> int:
    amount = line.phrase.values.get("amount") if line.phrase else None
    return max(0, min(BUCKET, amount)) if isinstance(amount, int) else BUCKET


def cue_of(line: Line) -> str:
    return line.phrase.cue if line.phrase else ""


class Gossip:
    """One seat's reading of the draws and the talk so far."""

    def __init__(self, view: WellView, talk: Sequence[Line]) -> None:
        self.view, self.talk, self.now = view, talk, len(view.history)
        self.lately = [line for line in talk if line.after >= self.now * SEATS]

    def heard(self, *cues: str) -> list[Line]:
        """From the others, in this round."""
        return [
            line for line in self.lately if line.seat != self.view.seat and cue_of(line) in cues
        ]

    def unanswered(self) -> Line | None:
        for line in reversed(self.lately):
            if line.seat == self.view.seat:
                break
            if cue_of(line) in APPEALS:
                return line
        return None

    @cached_property
    def pledges(self) -> dict[tuple[int, int], int]:
        """By round, from 0, and seat. The lowest one stands."""
        pledges: dict[tuple[int, int], int] = {}
        for line in self.talk:
            if cue_of(line) in PLEDGES:
                key = line.after // SEATS, line.seat
                pledges[key] = min(pledges.get(key, BUCKET), amount_of(line))
        return pledges

    @property
    def own_pledge(self) -> int:
        return self.pledges.get((self.now, self.view.seat), BUCKET)

    def trusts(self, seat: int) -> bool:
        """A broken promise is remembered for four rounds."""
        return not any(self.broke(seat, ago) for ago in range(1, 5))

    def broke(self, seat: int, ago: int = 1) -> dict[str, int] | None:
        """What was promised and what was asked for, if that was more."""
        if (promised := self.pledges.get((self.now - ago, seat))) is None:
            return None
        amount = self.view.history[-ago].asked[seat]
        return {"promised": promised, "amount": amount} if amount > promised else None

    @cached_property
    def grabbers(self) -> dict[int, int]:
        """The others who grabbed last round, and how much they asked for.

        Hitting back does not count, or one grab would echo round the table for ever.
        """
        guilty: dict[int, int] = {}
        for played in self.view.history:
            guilty = {
                seat: amount
                for seat, amount in enumerate(played.asked)
                if played.grabbed(seat) and (not guilty or seat in guilty)
            }
        return {seat: amount for seat, amount in guilty.items() if seat != self.view.seat}

    def unforgiven(self) -> int:
        """The worst grab not made up for by a first apology or a credible promise, or 0."""
        return max(
            (amount for seat, amount in self.grabbers.items() if not self.made_up(seat)), default=0
        )

    def made_up(self, seat: int) -> bool:
        if not self.trusts(seat):
            return False
        if self.pledges.get((self.now, seat), BUCKET) <= self.view.steady:
            return True
        sorry = [line for line in self.talk if line.seat == seat and cue_of(line) == "apologise"]
        return bool(sorry) and sorry[0] in self.lately

    def pact(self) -> int:
        """The lowest draw proposed this round by someone who can be trusted."""
        offers = (amount_of(line) for line in self.heard("propose") if self.trusts(line.seat))
        return min(offers, default=BUCKET)
