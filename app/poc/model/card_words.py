"""A card's words in the reader's language. Titles and players' words stay as they are."""

from collections.abc import Iterable

from app.core.wording import Translate
from app.poc.model.cards import Card

# Where the cards come from that Gamr named, and those whose taglines it wrote.
NAMED_BY_US = ("arcade", "boss")
DESCRIBED_BY_US = ("dex", *NAMED_BY_US)


def name_of(card: Card, tr: Translate) -> str:
    return tr(card.name) if card.source in NAMED_BY_US else card.name


def tagline_of(card: Card, tr: Translate) -> str:
    return tr(card.tagline) if card.source in DESCRIBED_BY_US else card.tagline


def coinage(emblem: str) -> str:
    """The template of a signature move that is named after an emblem: “Lighthouse {blow}”."""
    return f"{emblem} {{blow}}"


def move_name(name: str, tr: Translate) -> str:
    """A coined name, such as “Lighthouse Blaze”, is translated in its two parts."""
    emblem, _, blow = name.rpartition(" ")
    listed = tr(name)
    if listed != name or not emblem.replace(" ", "").isalpha():
        return listed
    return tr(coinage(emblem), blow=tr(blow))


def naming(cards: Iterable[Card], tr: Translate) -> Translate:
    """`tr` for facts about these cards, as a fact holds only a name, or several with commas."""
    cards = list(cards)
    titles = ", ".join(card.name for card in cards if card.source not in NAMED_BY_US)
    ours = {card.name: name_of(card, tr) for card in cards if card.name not in titles}

    def renamed(value: object) -> object:
        if not isinstance(value, str):
            return value
        return ", ".join(ours.get(each, each) for each in value.split(", "))

    def translate(template: str, /, **values: object) -> str:
        return tr(template, **{key: renamed(value) for key, value in values.items()})

    return translate if ours else tr
