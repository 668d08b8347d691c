"""Every power-up, event and boss that has turned up, and what gold can unlock."""

from functools import partial

from PySide6.QtWidgets import QWidget

from app.content.rulesets import league
from app.poc.league.quirks import quirk_of
from app.poc.league.ruleset import Perk
from app.poc.model.tables import PLAYER
from app.poc.modes.playthrough.commands import BuyUnlock
from app.poc.modes.playthrough.content import Event, Unlock, content_of
from app.poc.modes.playthrough.progress import is_found, is_unlocked
from app.poc.text.league_moves import quirk_words
from app.poc.text.playthrough import passive_words
from app.ui.base.hub import Hub
from app.ui.base.paper_page import PaperPage, masthead
from app.ui.i18n.words import tr
from app.ui.kit.buttons import Button
from app.ui.kit.chips import Choice
from app.ui.kit.figures import Figure, creature_figure, glyph_figure
from app.ui.kit.layout import STRETCH, Panel, Part, Tiles, column, row
from app.ui.kit.text import kicker, lead, note, strong
from app.ui.theme.tokens import PAPER
from app.ui.widgets.perks import paint_medal, paint_passive, tier_name


class CompendiumPage(PaperPage[None]):
    watches = (PLAYER,)
    drafted = ("_tab",)

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self._tab = "unlocks"

    def build(self) -> list[Part]:
        tabs = {
            "unlocks": (tr("Unlocks"), self._unlocks),
            "perks": (tr("Power-ups"), self._perks),
            "events": (tr("Events"), self._events),
            "bosses": (tr("Bosses"), self._bosses),
        }
        names = {key: name for key, (name, _) in tabs.items()}
        choice = Choice(tr("Show"), names, self._tab, self.turn_to)
        self.default = choice.chips[self._tab]
        return [
            masthead(tr("The Playthrough"), tr("Compendium"), "", choice),
            *tabs[self._tab][1](),
        ]

    def turn_to(self, tab: str) -> None:
        self._tab = tab
        self.enter()
        self.take_focus()

    def _found(self, tiles: list[Panel], total: int) -> list[Part]:
        words = tr(
            "Found: {found} of {all}. The rest turn up on runs.", found=len(tiles), all=total
        )
        waiting = [_unfound() for _ in range(total - len(tiles))]
        return [lead(words), Tiles([*tiles, *waiting], 330, gap=8, fill=False)]

    def _perks(self) -> list[Part]:
        rules = league()
        perks = {
            key: each for key, each in rules.perks.items() if key not in content_of(rules).plus
        }
        tiles = [
            _tile(
                Figure(partial(paint_passive, passive=perk), 48, 48),
                tier_name(perk),
                tr(perk.name),
                passive_words(rules, perk, tr),
            )
            for key, perk in perks.items()
            if is_found(self.hub.save, key)
        ]
        return self._found(tiles, len(perks))

    def _events(self) -> list[Part]:
        events = content_of(league()).events
        tiles = [
            _tile(_medal(each.icon), tr("Event"), tr(each.name), tr(each.text))
            for key, each in events.items()
            if is_found(self.hub.save, key)
        ]
        return self._found(tiles, len(events))

    def _bosses(self) -> list[Part]:
        rules, tiles = league(), []
        content = content_of(rules)
        eras = {each.id: tr(each.name) for each in content.eras}
        for key, boss in content.bosses.items():
            card = content.boss_card(key)
            if is_found(self.hub.save, key) and (rule := quirk_of(rules, card)):
                about = f"{tr(boss.tagline)}\n{tr(rule.name)}: {quirk_words(rules, rule, tr)}"
                tiles.append(
                    _tile(creature_figure(card, 120), eras[boss.era], tr(boss.name), about)
                )
        return self._found(tiles, len(content.bosses))

    def _unlocks(self) -> list[Part]:
        unlocks = content_of(league()).unlocks
        intro = tr(
            "A pack adds to every later run. A kit is a way to start one: you bring one kit."
        )
        return [lead(intro), Tiles([self._unlock(*each) for each in unlocks.items()], 330, gap=8)]

    def _unlock(self, key: str, unlock: Unlock) -> Panel:
        hub = self.hub
        if is_unlocked(hub.save, key):
            state = row(
                glyph_figure("check-bold", 13, PAPER.good), note(tr("Yours"), PAPER.good), gap=5
            )
        else:
            buy = Button(
                tr("{gold:,} gold", gold=unlock.cost),
                partial(self._buy, key),
                icon="lock-open",
                height=42,
            )
            buy.setAccessibleName(tr("Unlock {name}", name=tr(unlock.name)))
            buy.bar(hub.why_not(BuyUnlock(key)))
            state = row(buy, STRETCH)
        kind = tr("Starting kit") if unlock.kind == "kit" else tr("Pack")
        return _tile(_medal(unlock.icon), kind, tr(unlock.name), _contents(key, unlock), state)

    def _buy(self, key: str) -> None:
        if self.hub.act(BuyUnlock(key)):
            self.hub.sound("coin")
            self.default = None
            self.setFocus()  # so that a second Enter buys nothing else


def _contents(key: str, unlock: Unlock) -> str:
    if unlock.kind == "kit":
        return tr(unlock.about)
    rules = league()
    things: list[Perk | Event] = [*rules.perks.values(), *content_of(rules).events.values()]
    return ", ".join(tr(each.name) for each in things if each.pack == key)


def _medal(icon: str) -> Figure:
    return Figure(partial(paint_medal, icon=icon), 48, 48)


def _unfound() -> Panel:
    mark = row(STRETCH, glyph_figure("help", 40, PAPER.edge), STRETCH)
    return Panel(mark, fill=PAPER.well, margin=12)


def _tile(picture: QWidget, above: str, name: str, about: str, foot: Part = None) -> Panel:
    words = column(kicker(above), strong(name, wrap=True), note(about), STRETCH, foot, gap=0)
    return Panel(row(column(picture, STRETCH), words, gap=12, grow=(0, 1)), margin=12)
