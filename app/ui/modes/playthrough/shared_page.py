"""A friend's run or seed, from a link."""

from functools import partial

from app.poc.modes.playthrough.history import daily_run
from app.poc.modes.playthrough.party import as_team
from app.poc.modes.playthrough.run import score
from app.poc.modes.playthrough.setup import first_party
from app.poc.modes.playthrough.tables import PLAYTHROUGHS, Run
from app.poc.text.playthrough import ending_words, run_title
from app.ui.base.paper_page import PaperPage, masthead
from app.ui.base.routes import Place
from app.ui.i18n.words import figure, tr
from app.ui.kit.buttons import Button, Weight
from app.ui.kit.figures import growing_card
from app.ui.kit.layout import STRETCH, Part, Tall, column, row
from app.ui.kit.printed_table import table
from app.ui.modes.playthrough.run_panels import build_panel, route_panel
from app.ui.modes.playthrough.summary import score_column
from app.ui.widgets import shelf_box_art
from app.ui.widgets.key_seal import namesake_warning, person, taunt_figure
from app.ui.widgets.shelf_box import poster
from app.ui.widgets.team_cards import team_quirks
from app.verify.links import SharedRun


class SharedRunPage(PaperPage[SharedRun]):
    watches = (PLAYTHROUGHS,)
    needs_starter = False

    def build(self) -> list[Part]:
        hub, shared = self.hub, self.subject
        rules, run, day = shared.rules, shared.run, shared.run.setup.day
        own = daily_run(hub.save, day) if day else None
        words = tr("Play this daily") if day and not own else tr("Race this seed")
        self.default = race = Button(
            words, self._race, Weight.FILLED, icon="flag-checkered", height=56
        )
        race.bar(hub.why_not(shared.race()))
        who = person(
            hub,
            shared.sender,
            tr("Not their first try" if shared.again else "Sender"),
            shared.sender_name,
        )
        sender = column(
            namesake_warning(hub, shared.sender, shared.sender_name),
            row(who, taunt_figure(shared.taunt) or STRETCH, race, gap=16, grow=(0, 1)),
        )
        above, points = run_title(run, tr), score_column(rules, run) if run.over else None
        if not run.over or shared.would_spoil(hub.save):
            intro = tr(
                "The same map, offers and party. Their route stays hidden until you have played it."
            )
            if not run.over:
                intro = tr("The same map and the same offers, with their party on loan.")
            party = as_team(rules, first_party(rules, run.setup)).members
            cards = (growing_card(one.card, 130, stage=one.stage, level=one.level) for one in party)
            return [
                masthead(above, tr("Can you do better?"), intro, points),
                Tall(row(*cards, gap=8)),
                team_quirks(rules, party),
                sender,
            ]
        last_party = [each.card for each in run.party.members]
        panels = route_panel(hub, rules, run, shared.battles), build_panel(rules, run)
        return [
            masthead(
                above,
                ending_words(rules, run, tr),
                tr("Every step of it has been replayed, and holds."),
                points,
            ),
            self._comparison(own) if own else None,
            row(*panels, gap=12, grow=(1, 1)),
            poster("teal", partial(shelf_box_art.league, team=last_party)),
            sender,
        ]

    def _comparison(self, own: Run) -> Part:
        rules = self.subject.rules
        return table(
            (tr("Who"), tr("Score"), tr("Stops"), tr("Turns"), tr("Ending")),
            (
                (
                    who,
                    figure(score(rules, run)),
                    run.passed,
                    run.turns,
                    ending_words(rules, run, tr),
                )
                for who, run in ((tr("Them"), self.subject.run), (tr("You"), own))
            ),
        )

    def _race(self) -> None:
        if self.hub.act(self.subject.race()):
            self.hub.go(Place.RUN)
