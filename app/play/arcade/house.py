"""House rules at a table of bots. A game under them is not scored, and earns nothing."""

from msgspec import Struct
from msgspec.structs import replace

from app.arcade.game import ArcadeGame

# By game, the arguments of its engine that a player may set, with their choices.
CHOICES: dict[str, dict[str, tuple[int, ...]]] = {
    "shared-well": {"water": (30, 60, 100)},
    "market-day": {"turns": (3, 5, 8)},
    "lucky-hand": {"hands": (3, 5, 10), "chips": (10, 20, 40)},
}
USUAL = {"water": 100, "turns": 8, "hands": 5, "chips": 20}


class House(Struct, frozen=True):
    company: tuple[str, ...]  # the bots, clockwise from the player's left
    variant: dict[str, int] = {}

    def applied_to(self, arcade_game: ArcadeGame) -> ArcadeGame:
        """The game with these arguments over its ruleset's."""
        terms = arcade_game.terms
        assert terms, "only built-in games have house rules"
        variant = terms.variant | self.variant
        return ArcadeGame(arcade_game.manifest, terms=replace(terms, variant=variant))

    def seating(self, place: int, bot: str) -> "House":
        """With `bot` in that place. One who already sits elsewhere swaps seats."""
        leaving = self.company[place]
        company = [leaving if name == bot else name for name in self.company]
        company[place] = bot
        return replace(self, company=tuple(company))


def usual_house(arcade_game: ArcadeGame) -> House:
    """Where the player starts from: the usual rules, and the first of the regulars."""
    bots = arcade_game.engine.bots[: arcade_game.players[0] - 1]
    variant = {name: USUAL[name] for name in CHOICES[arcade_game.id]}
    return House(tuple(bot.name for bot in bots), variant)
