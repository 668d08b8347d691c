"""The sheet for filling one place of the starting party."""

from collections.abc import Callable, Iterable, Sequence
from functools import cache

from msgspec.structs import replace
from PySide6.QtWidgets import QLineEdit

from app.content.rulesets import league
from app.core.text import searchable
from app.poc.league.quirks import quirk_of
from app.poc.league.ruleset import LeagueRuleset
from app.poc.league.team import placed
from app.poc.model.cards import Card, Fighter
from app.poc.model.state import State
from app.poc.model.tables import LIBRARY
from app.poc.modes.playthrough.content import content_of
from app.poc.modes.playthrough.progress import ribbon
from app.poc.modes.playthrough.setup import cost_of
from app.poc.modes.playthrough.starters import available
from app.poc.text.league_moves import quirk_words
from app.ui.base.hub import Hub
from app.ui.i18n.words import card_name, genre_name, tr
from app.ui.kit.buttons import Weight
from app.ui.kit.layout import STRETCH, column, row
from app.ui.kit.sheet import Sheet
from app.ui.kit.stylesheet import dressed
from app.ui.kit.text import kicker, title
from app.ui.league.roster import Roster, RosterRow
from app.ui.widgets.perks import ribbon_name
from app.ui.widgets.quirks import family_name


def cost_words(rules: LeagueRuleset, state: State, card: Card) -> str:
    cost = tr("{count} point|{count} points", count=content_of(rules).start.costs[card.rarity])
    return cost if state.get(LIBRARY, card.id) else f"{cost} · {tr('On loan')}"


class PartyChooser(Sheet):
    def __init__(
        self,
        hub: Hub,
        team: Sequence[str],
        place: int,
        budget: int,
        on_pick: Callable[[Sequence[str]], object],
    ) -> None:
        super().__init__(tr("Who comes along?"))
        self._team, self._place, self._on_pick = team, min(place, len(team)), on_pick
        others = [each for each in team if each not in team[place : place + 1]]
        fighters = available(league(), hub.save)
        self._spare = budget - _cost(*(fighters[each].card for each in others))
        self._rows = _rows(hub, fighters.values(), team, self._spare)
        self.roster = Roster()
        self.roster.setFixedHeight(400)
        self.roster.chosen.connect(self._choose)
        search = dressed(QLineEdit(placeholderText=tr("Search names and quirks")))
        search.setAccessibleName(tr("Search names and quirks"))
        search.textChanged.connect(self._search)
        search.returnPressed.connect(self.roster.setFocus)
        empty = self.button(tr("Leave this place empty"), lambda: on_pick(others), Weight.QUIET)
        empty.bar("" if others else tr("A team needs at least one game."))
        cancel = self.button(tr("Cancel"), lambda: None, Weight.OUTLINED)
        take = self.button(tr("Bring it"), self._choose, Weight.FILLED)
        spare = kicker(tr("Points for this place: {count}", count=max(0, self._spare)))
        top = row(column(spare, title(self.accessibleName(), 26), gap=0), search, grow=(1, 1))
        self.fill(column(top, self.roster, row(empty, STRETCH, cancel, take, gap=2)), 900)
        self.default = self.roster
        self._search("")

    def _search(self, text: str) -> None:
        words = searchable(text)
        rows = [each for each, about in self._rows if words in about]
        ids = (each.fighter.card.id for each in rows if _cost(each.fighter.card) <= self._spare)
        self.roster.show_rows(rows, next((each for each in ids if each not in self._team), None))

    def _choose(self) -> None:
        if current := self.roster.current:
            self.dismiss()
            if [current.fighter.card.id] != list(self._team[self._place : self._place + 1]):
                self._on_pick(placed(self._team, self._place, current.fighter.card.id))


def _cost(*cards: Card) -> int:
    return cost_of(content_of(league()), cards)


def _rows(
    hub: Hub, fighters: Iterable[Fighter], team: Sequence[str], spare: int
) -> list[tuple[RosterRow, str]]:
    """The most evolved first, each with the text that a search looks in."""
    rules, found = league(), []
    words, level = cache(lambda quirk: quirk_words(rules, quirk, tr)), content_of(rules).start.level
    for fighter in sorted(fighters, key=lambda each: (-each.stage, -each.level)):
        card, worn = fighter.card, ribbon(hub.save, fighter.card.id)
        if quirk := quirk_of(rules, card):
            sticker = cost_words(rules, hub.save, card) + (
                "" if worn is None else f" · {ribbon_name(worn)}"
            )
            if card.id in team:
                sticker += f" · {tr('In your party')}"
            elif _cost(card) > spare:
                sticker += f" · {tr('Over budget')}"
            about = (
                card_name(card),
                genre_name(card.genre),
                tr(quirk.name),
                family_name(quirk.family),
                words(quirk),
            )
            entry = RosterRow(replace(fighter, level=level), quirk, words(quirk), sticker)
            found.append((entry, "".join(map(searchable, about))))
    return found
