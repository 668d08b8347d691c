"""What is said at the stalls, and what a trader makes of it."""

from collections.abc import Sequence
from itertools import pairwise

from app.arcade.contract import Line, Phrase
from app.arcade.market_day.rules import MarketView
from app.arcade.market_day.stalls import GOODS, Goods, tastes, worth

PHRASES = {
    # Anyone's
    "want": "I'm after {good}.",
    "spare": "I can spare {good}.",
    "ask": "What do you prize most?",
    "haggle": "You can do better than that.",
    "final": "My next offer is my last.",
    # Odile's
    "odile-tell": "I adore {good}. I could hardly part with any.",
    "odile-hint": "I suppose I could take {good} off your hands. As a favour.",
    "odile-want": "So it's {good}? Then the price just went up.",
    "odile-spare": "Nobody wants {good} today. I shan't pay much.",
    "odile-yield": "For you, a shade better. Tell no one.",
    "odile-firm": "I have been generous once already.",
    "odile-heed": "Your last? Then make it worth my while.",
    "odile-caught": "Another last offer? How many have you got?",
    "odile-insulted": "Charming. Now a serious offer, please.",
    "odile-close": "Warmer. Not warm, but warmer.",
    "odile-sold": "You have robbed me, of course.",
    # Rook's
    "rook-tell": "It's {good} I want, and I'll not overpay!",
    "rook-hint": "Final offer! I'll not budge an inch!",
    "rook-want": "Finest {good} in the county! Let's see your goods!",
    "rook-spare": "Then put your {good} on the counter!",
    "rook-yield": "Bah! You'll ruin me. I'll come down.",
    "rook-firm": "Not a crumb more!",
    "rook-heed": "Wait, wait! No need to walk off!",
    "rook-caught": "You said that was your last! Bluffer!",
    "rook-insulted": "An insult! My prices just went up!",
    "rook-close": "Throw in a bit more and we'll shake!",
    "rook-sold": "Sold! And no refunds!",
    # Bram's
    "bram-tell": "Truth be told, I prize {good} most.",
    "bram-hint": "I have little use for {good}, if that helps.",
    "bram-want": "I'll see what I can do about {good}.",
    "bram-spare": "Good to know. I'll bear your {good} in mind.",
    "bram-yield": "Fair enough. I'll go easier on you, I promise.",
    "bram-firm": "That really is the best I can do.",
    "bram-heed": "If it does me any good at all, I'll take it.",
    "bram-caught": "You told me that was your last offer. I believed it.",
    "bram-insulted": "I'd be out of pocket on that, friend.",
    "bram-close": "Nearly. A touch more would do it.",
    "bram-sold": "A pleasure doing business.",
}
APPEALS = ("want", "spare", "ask", "haggle", "final")


def quick_phrases(view: MarketView) -> list[Phrase]:
    if view.over:
        return []
    about_goods = [Phrase(cue, {"good": good}) for cue in ("want", "spare") for good in GOODS]
    return [*about_goods, Phrase("ask"), Phrase("haggle"), Phrase("final")]


class Hearsay:
    """One trader's reading of the other's words and deeds."""

    def __init__(self, view: MarketView, talk: Sequence[Line]) -> None:
        self.view, self.other = view, 1 - view.seat
        self.said = [
            (line.after, line.phrase) for line in talk if line.phrase and line.seat == self.other
        ]
        self.offers = [
            (index, turn.offer)
            for index, turn in enumerate(view.history)
            if turn.offer and turn.action == "offer" and turn.seat == self.other
        ]

    def times(self, cue: str) -> list[int]:
        return [after for after, phrase in self.said if phrase.cue == cue]

    def offers_since_final(self) -> int | None:
        """None if they never spoke of a last offer. More than one makes it a bluff."""
        finals = self.times("final")
        return sum(index >= finals[0] for index, _ in self.offers) if finals else None

    def insults(self) -> int:
        return sum(self.view.gain(offer.change(self.view.seat)) < 0 for _, offer in self.offers)

    def claims(self) -> dict[int, str]:
        """The last of "want" and "spare" that they said of each good."""
        return {
            GOODS.index(str(phrase.values["good"])): phrase.cue
            for _, phrase in self.said
            if phrase.cue in ("want", "spare") and phrase.values.get("good") in GOODS
        }

    def guesses(self, faith: int) -> list[tuple[Goods, int]]:
        """Their possible values, with weights. A claim multiplies those that fit by `faith`."""
        history, claims = self.view.history, self.claims()
        liked = [
            turn.offer.change(self.other)
            for turn in history
            if turn.offer and turn.seat == self.other
        ]
        spurned = [
            turn.offer.change(self.other)
            for turn, reply in pairwise(history)
            if turn.offer and turn.action == "offer" and turn.seat != self.other
            if reply.action != "accept"
        ]
        return [
            (
                values,
                6 ** sum(worth(change, values) > 0 for change in liked)
                * 2 ** sum(worth(change, values) <= 1 for change in spurned)
                * faith
                ** sum(
                    values[good] == (max if cue == "want" else min)(values)
                    for good, cue in claims.items()
                ),
            )
            for values in tastes(self.view.opening[self.other])
        ]
