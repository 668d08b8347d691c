"""A finished run of the player's own, and the recruit that comes home from it."""

from functools import partial

from app.content.rulesets import league_ruleset
from app.play.links.create import playthrough_link
from app.poc.league.ruleset import LeagueRuleset
from app.poc.model.cards import Card
from app.poc.model.tables import LIBRARY
from app.poc.modes.playthrough.commands import KeepRecruit
from app.poc.modes.playthrough.history import daily_number, last_run, runs_begun
from app.poc.modes.playthrough.progress import home_gold
from app.poc.modes.playthrough.run import replayed, score
from app.poc.modes.playthrough.tables import PLAYTHROUGHS, Run
from app.poc.text.playthrough import ending_words, result_text, run_title
from app.ui.base.paper_page import PaperPage, masthead
from app.ui.base.routes import FRESH, Fresh, Place
from app.ui.i18n.words import card_name, figure, rarity_name, tr
from app.ui.kit.buttons import Button, Weight
from app.ui.kit.figures import creature_figure
from app.ui.kit.layout import STRETCH, Panel, Part, column, row
from app.ui.kit.paint import RIGHT
from app.ui.kit.text import heading, kicker, note, strong, title
from app.ui.links.share_sheet import share_link
from app.ui.modes.playthrough.ending import Ending
from app.ui.modes.playthrough.run_panels import build_panel, route_panel
from app.ui.theme.tokens import PAPER
from app.ui.widgets.celebration import Celebration


class SummaryPage(PaperPage[int | Fresh]):
    """Its subject is a run's number, or else it shows the last."""

    watches = (PLAYTHROUGHS,)

    @property
    def number(self) -> int:
        return self.subject if isinstance(self.subject, int) else runs_begun(self.hub.save)

    def detour(self) -> Place | None:
        run = self.hub.save.get(PLAYTHROUGHS, str(self.number))
        return None if run and run.over else Place.PLAYTHROUGH

    def enter(self) -> None:
        super().enter()
        if self.subject == FRESH and (run := last_run(self.hub.save)):
            self.subject = None
            if run.phase == "won":
                self.hub.cover(Ending(self.hub, league_ruleset(run.ruleset), run))

    def build(self) -> list[Part]:
        hub, run = self.hub, self.hub.save.get(PLAYTHROUGHS, str(self.number))
        assert run, "detour() turns an unknown run away"
        rules = league_ruleset(run.ruleset)
        above = run_title(run, tr)
        if run.setup.day and daily_number(hub.save, run.setup.day) != self.number:
            above += f" · {tr('Practice')}"
        earned = tr(
            "You brought home {gold:,} gold, and XP for every game of yours that went.",
            gold=home_gold(rules, run),
        )
        _, battles = replayed(rules, run.setup, run.steps)
        return [
            masthead(
                above,
                ending_words(rules, run, tr),
                earned if run.passed else "",
                score_column(rules, run),
            ),
            self._keepsakes(run),
            row(
                route_panel(hub, rules, run, battles), build_panel(rules, run), gap=12, grow=(1, 1)
            ),
            self._buttons(rules, run),
        ]

    def _keepsakes(self, run: Run) -> Panel | None:
        if not run.keepsakes:
            return None
        # Among several, an Enter left over from the fight must not choose.
        choices, alone = [], len(run.keepsakes) == 1
        for card in run.keepsakes:
            key = tr("Enter") if alone else ""
            keep = Button(tr("Keep"), partial(self._keep, card), Weight.FILLED, key=key, height=42)
            if alone:
                self.default = keep
            keep.setAccessibleName(tr("Keep {name}", name=card_name(card)))
            owned = tr("Already owned") if self.hub.save.get(LIBRARY, card.id) else tr("New to you")
            words = column(
                strong(card_name(card), wrap=True),
                note(f"{rarity_name(card.rarity)} · {owned}"),
                row(keep, STRETCH),
                gap=0,
            )
            choices.append(row(creature_figure(card, 92), words, gap=4, grow=(0, 1)))
        return Panel(
            heading(tr("One game comes home with you")),
            row(*choices, grow=[1] * len(choices)),
            fill=PAPER.good_tint,
            gap=2,
            margin=14,
        )

    def _buttons(self, rules: LeagueRuleset, run: Run) -> Part:
        hub = self.hub
        key = "" if run.keepsakes else tr("Enter")
        again = Button(tr("Play again"), partial(hub.go, Place.PLAYTHROUGH), Weight.FILLED, key=key)
        if run.keepsakes:
            again.bar(tr("Pick the game to keep first."))
        self.default = self.default or again
        result = partial(playthrough_link, hub.game, run)
        seed = partial(playthrough_link, hub.game, run, seed_only=True)
        return row(
            Button(
                tr("Copy as text"),
                partial(hub.copy, result_text(rules, run, tr)),
                icon="content-copy",
            ),
            Button(
                tr("Share result"),
                partial(share_link, hub, tr("Share this run"), result),
                icon="share-variant",
            ),
            Button(
                tr("Share seed"),
                partial(share_link, hub, tr("Race a friend"), seed),
                icon="flag-checkered",
            ),
            STRETCH,
            again,
            gap=2,
        )

    def _keep(self, card: Card) -> None:
        new = not self.hub.save.get(LIBRARY, card.id)
        if self.hub.act(KeepRecruit(card.id)) and new:
            Celebration.of_joining(self.hub, self.hub.save.fighter(card.id))


def score_column(rules: LeagueRuleset, run: Run) -> Part:
    labels = kicker(tr("Score")), title(figure(score(rules, run)), 48)
    for each in labels:
        each.setAlignment(RIGHT)
        each.setWordWrap(False)
    return column(*labels, STRETCH, gap=0)
