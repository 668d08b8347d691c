"""The sheet at the end of an arcade game."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF

from app.arcade import Outcome
from app.play.arcade.local_session import LocalSession, Session
from app.poc.collection.facts import Joined, LevelledUp
from app.poc.model.card_words import naming
from app.poc.model.facts import narrate
from app.ui.arcade.dress import dressed
from app.ui.arcade.personality import Personality, personality
from app.ui.arcade.shine import paint_shine
from app.ui.base.hub import Hub
from app.ui.base.routes import Place
from app.ui.battle.effects_layer import Flash
from app.ui.battle.rewards import reward_line
from app.ui.i18n.words import game_name, tr
from app.ui.kit.buttons import Weight
from app.ui.kit.figures import Figure
from app.ui.kit.layout import STRETCH, Panel, Part, column, row
from app.ui.kit.motion import Beat, Timeline
from app.ui.kit.sheet import Sheet
from app.ui.kit.text import kicker, label, lead, strong, title
from app.ui.live.seats import paint_seat
from app.ui.theme.tokens import PAPER, Duration
from app.ui.widgets.celebration import Celebration


def par_of(seated: Session) -> int | None:
    """An unscored game has none."""
    scored = isinstance(seated, LocalSession) and not seated.house
    return seated.arcade_game.par(seated.view) if scored else None


def went_well(hub: Hub, seated: Session, outcome: Outcome) -> bool:
    """Whether the result deserves a celebration."""
    par, score = par_of(seated), outcome.scores[seated.seat]
    if len(outcome.scores) == 1:
        return outcome.solved
    if par is not None:
        return score >= par
    # Where seats open unequal, the highest score says nothing: any gain is a good day.
    opening = seated.arcade_game.baseline(seated.view)
    return score > opening if opening else score == max(outcome.scores)


def show_result(
    hub: Hub,
    seated: Session,
    names: Sequence[str],
    detail: str,
    actions: dict[str, Callable[[], object]],
    *,
    remark: str = "",
    fresh: bool = True,
) -> None:
    """The last of `actions` is the default. A result that is not `fresh` opens quietly."""
    outcome, arcade_game, look = seated.outcome, seated.arcade_game, personality(seated.arcade_game)
    assert outcome, "only shown at the end"
    well, score = went_well(hub, seated, outcome), outcome.scores[seated.seat]
    sheet, par = Sheet(tr(look.won if well else look.lost)), par_of(seated)
    figures = [
        tr("Score {score}", score=score),
        tr("par {par}", par=par) if par else "",
        detail,
    ]
    ranks: list[Part] = [
        row(
            Figure(partial(paint_seat, seat=seat, name=names[seat]), 30, 30),
            label(names[seat]),
            strong(str(points)),
            grow=(0, 1),
        )
        for seat, points in sorted(enumerate(outcome.scores), key=lambda each: -each[1])
    ]
    weights = [Weight.OUTLINED] * (len(actions) - 1) + [Weight.FILLED]
    buttons = [
        sheet.button(*each, weight) for each, weight in zip(actions.items(), weights, strict=True)
    ]
    leave = sheet.button(tr("Foyer"), partial(hub.go, Place.FOYER, arcade_game), Weight.QUIET)
    close = sheet.button(tr("Close"), lambda: None, Weight.QUIET)
    sheet.fill(
        column(
            kicker(game_name(arcade_game), look.accent),
            title(sheet.accessibleName(), 34),
            lead(" · ".join(filter(None, figures))),
            strong(remark, look.accent, wrap=True) if remark else None,
            Panel(*ranks, margin=12) if len(ranks) > 1 else None,
            *map(reward_line, seated.rewards),
            *(
                strong(
                    narrate(fact, naming(hub.rules.arcade_cards.values(), tr)),
                    PAPER.good,
                    wrap=True,
                )
                for fact in seated.rewards
                if isinstance(fact, LevelledUp)
            ),
            8,
            row(leave, close, STRETCH, *buttons, gap=0),
        ),
        720,
    )
    hub.cover(dressed(sheet, look))
    if fresh:
        hub.sound("win" if well else "lose")
    if fresh and well and not arcade_game.solo:  # a puzzle has had its shine on its own page
        _shine_over(hub, sheet, look)
    hub.cheer(seated.rewards)
    for fact in seated.rewards:
        if isinstance(fact, Joined):
            Celebration.of_joining(hub, hub.save.fighter(fact.id))
    seated.rewards = ()


def _shine_over(hub: Hub, sheet: Sheet, look: Personality) -> None:
    layer = Flash(sheet)

    def frame(t: float) -> None:
        draw = partial(paint_shine, source=QRectF(sheet.rect()).center(), t=t, look=look)
        layer.cover(draw, shown=t < 1)

    Timeline(sheet, hub.sound, blocking=False).play([Beat(Duration.LEGEND, frame)], hub.pace)
