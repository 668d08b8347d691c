"""The League's front page: the team, the cups and expeditions."""

from functools import partial

from app.content.rulesets import league
from app.play.links.create import team_link
from app.poc.collection.tallies import tally
from app.poc.league.ruleset import CupRules
from app.poc.league.team import barred_from, team_of
from app.poc.model.tables import PLAYER
from app.poc.modes.cup.bracket import running_cup
from app.poc.modes.cup.commands import EnterCup
from app.poc.modes.expedition.commands import SetOut
from app.ui.base.paper_page import PaperPage, masthead
from app.ui.base.routes import FRESH, Fresh, Place
from app.ui.i18n.words import reason, tr
from app.ui.kit.buttons import Button, Weight
from app.ui.kit.figures import glyph_figure
from app.ui.kit.layout import STRETCH, Panel, Part, Tiles, column, row
from app.ui.kit.sheet import Sheet
from app.ui.kit.text import heading, lead, note, strong, title
from app.ui.league.duel_button import duel_button
from app.ui.league.team_panel import team_panel
from app.ui.links.share_sheet import share_link
from app.ui.theme.tokens import PAPER


class LeaguePage(PaperPage[Fresh]):
    """It is fresh when an expedition has just come back."""

    watches = (PLAYER,)

    def build(self) -> list[Part]:
        hub = self.hub
        send = partial(share_link, hub, tr("Share your team"), partial(team_link, hub.game))
        share = Button(tr("Share team"), send, icon="share-variant")
        resume = None
        if hub.game.player.busy:
            self.default = resume = Button(
                tr("Back to the battle"), partial(hub.go, Place.BATTLE), Weight.FILLED
            )
        intro = tr("Teams of three, where every card fights like the game it is.")
        events = [*map(self._cup, league().league.cups), self._expedition()]
        build = Button(
            tr("Build your team"),
            partial(hub.go, Place.TEAM),
            Weight.OUTLINED if self.default else Weight.FILLED,
            icon="account-group",
        )
        self.default = self.default or build
        return [
            masthead(
                tr("Team battles"),
                tr("The League"),
                intro,
                resume or duel_button(hub),
                share,
                build,
            ),
            team_panel(hub),
            Tiles(events, 380, gap=8),
        ]

    def _cup(self, cup: CupRules) -> Panel:
        hub, running = self.hub, running_cup(self.hub.save)
        won, why = tally(hub.save, f"trophy:{cup.id}"), ""
        if running and running.id == cup.id:
            button = Button(tr("Carry on"), partial(hub.go, Place.CUP), Weight.FILLED)
            self.default = self.default or button
        else:
            button = Button(tr("Enter · {fee} gold", fee=cup.fee), partial(self._enter, cup))
            button.setAccessibleName(
                tr("Enter the {cup} for {fee} gold", cup=tr(cup.name), fee=cup.fee)
            )
            button.bar(why := hub.why_not(EnterCup(cup.id)))
        terms = tr(
            "Level {level} · Rated up to {rating} · Prizes: {gold:,} gold",
            level=cup.level,
            rating=cup.top_rating,
            gold=sum(cup.prizes),
        )
        if not why and max(each.level for each in team_of(hub.save)) < cup.level:
            why = tr("Your team would fight below this level.")
        refusals = (barred_from(hub.save, cup, each.card) for each in team_of(hub.save))
        if refusal := next(filter(None, refusals), None):
            why = reason(refusal)
        trophies = strong(tr("Trophies: {count}", count=won), PAPER.gold_ink) if won else None
        icon = glyph_figure(
            "trophy" if won else "trophy-outline", 34, PAPER.gold if won else PAPER.edge
        )
        return _event(
            icon,
            tr(cup.name),
            [note(terms), trophies, note(why, PAPER.bad) if why else None],
            button,
        )

    def _expedition(self) -> Panel:
        hub = self.hub
        go = Button(tr("Set out"), self._prepare, icon="compass")
        if self.subject == FRESH and not self.default:
            self.default = go = Button(
                tr("Set out again"), self._prepare, Weight.FILLED, icon="compass"
            )
        go.bar(hub.why_not(SetOut()))
        cases = sum(hub.game.player.cases.values())
        buy = Button(
            tr("Cases: {count} · buy", count=cases),
            partial(hub.go, Place.SHOP),
            Weight.QUIET,
            height=36,
        )
        about = note(tr("Rarer games. Weaken one, then catch it in a case."))
        icon = glyph_figure("compass", 34, PAPER.tiles["teal"])
        return _event(icon, tr("Expedition"), [row(about, buy, gap=0, grow=(1, 0))], go)

    def _enter(self, cup: CupRules) -> None:
        if self.hub.act(EnterCup(cup.id)):
            self.hub.sound("coin")
            self.hub.go(Place.CUP)

    def _prepare(self) -> None:
        hub = self.hub
        if any(hub.game.player.cases.values()):
            self._set_out()
            return
        heading = tr("You have no cases")
        sheet = Sheet(heading)
        anyway = sheet.button(tr("Go anyway"), self._set_out, Weight.OUTLINED)
        buy = sheet.button(tr("Buy cases"), partial(hub.go, Place.SHOP), Weight.FILLED)
        words = lead(tr("Without one you can win XP and gold, but catch nothing."))
        sheet.fill(column(title(heading, 28), words, 10, row(STRETCH, anyway, buy, gap=2)))
        hub.cover(sheet)

    def _set_out(self) -> None:
        if self.hub.act(SetOut()):
            self.hub.go(Place.MATCH, FRESH)


def _event(icon: Part, name: str, about: list[Part], button: Button) -> Panel:
    top = row(icon, column(heading(name)), button, gap=8, grow=(0, 1))
    return Panel(top, *about, STRETCH, gap=2, margin=12)
