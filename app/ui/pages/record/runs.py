"""The Record's list of Playthroughs."""

from functools import partial

from app.content.rulesets import league_ruleset
from app.poc.modes.playthrough.history import runs_begun
from app.poc.modes.playthrough.run import score
from app.poc.modes.playthrough.tables import PLAYTHROUGHS, Run
from app.poc.text.playthrough import ending_words, run_title
from app.ui.base.hub import Hub
from app.ui.base.routes import Place
from app.ui.i18n.words import tr
from app.ui.kit.buttons import Button, Weight
from app.ui.kit.figures import creature_figure
from app.ui.kit.layout import STRETCH, Panel, Part, Rule, column, row
from app.ui.kit.pager import Pager
from app.ui.kit.text import lead, note, strong
from app.ui.theme.tokens import PAPER


def past_runs(hub: Hub, pager: Pager) -> list[Part]:
    begun = runs_begun(hub.save)
    if not begun:
        go = Button(tr("Start a Playthrough"), partial(hub.go, Place.PLAYTHROUGH), Weight.FILLED)
        return [lead(tr("Every run is kept here, with its route and its build.")), row(go, STRETCH)]
    lines: list[Part] = []
    for index in pager.newest_first(begun):
        if run := hub.save.get(PLAYTHROUGHS, str(index + 1)):
            lines += [Rule(), _line(hub, index + 1, run)]
    return [Panel(*lines[1:], gap=0, margin=12), row(STRETCH, *pager.buttons(begun), gap=0)]


def _line(hub: Hub, number: int, run: Run) -> Part:
    rules = league_ruleset(run.ruleset)
    colour = PAPER.good if run.phase == "won" else PAPER.ink
    words = column(
        strong(ending_words(rules, run, tr), colour, wrap=True), note(run_title(run, tr)), gap=0
    )
    total = tr("Score {score:,} · stops {stops}", score=score(rules, run), stops=run.passed)
    show = Button(tr("Summary"), partial(hub.go, Place.RUN_SUMMARY, number), height=42)
    show.setAccessibleName(tr("Open run {number}", number=number))
    party = (creature_figure(each.card, 48, each.stage) for each in run.party.members)
    return row(words, *party, note(total, wrap=False), show, gap=6, grow=(1,))
