"""The sheet at the end of an arcade game."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF

from app.arcade import Outcome
from app.core.wording import clock_words
from app.play.arcade.local_session import LocalSession, Session
from app.poc.collection.facts import Joined, LevelledUp
from app.poc.model.card_words import naming
from app.poc.model.facts import narrate
from app.ui.arcade.board import Board
from app.ui.arcade.dress import dressed
from app.ui.arcade.personality import Personality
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
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER, Duration
from app.ui.widgets.celebration import Celebration


def par_of(seated: Session) -> int | None:
    """An unscored game has none."""
    scored = isinstance(seated, LocalSession) and not seated.house
    return seated.arcade_game.par(seated.view) if scored else None


def went_well(seated: Session, board: Board) -> bool:
    """Whether the result deserves a celebration. With no par, that takes beating the others."""
    outcome, par = seated.outcome, par_of(seated)
    assert outcome, "only judged at the end"
    if len(outcome.scores) == 1:
        return outcome.solved
    if par is None:
        return any(
            each.leads and each.seat == seated.seat for each in board.standings(outcome.scores)
        )
    return outcome.scores[seated.seat] >= par


def show_result(
    hub: Hub,
    seated: Session,
    board: Board,
    actions: dict[str, Callable[[], object]],
    *,
    remark: str = "",
    fresh: bool = True,
) -> None:
    """The last of `actions` is the default. A result that is not `fresh` opens quietly."""
    outcome, arcade_game, look = seated.outcome, seated.arcade_game, board.look
    assert outcome, "only shown at the end"
    well, score = went_well(seated, board), outcome.scores[seated.seat]
    sheet = Sheet(tr(look.won if well else look.lost))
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
            _against_par(seated, score),
            _figures(seated, score) if arcade_game.solo else _ranks(board, outcome),
            strong(remark, look.accent, wrap=True) if remark else None,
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


def _against_par(seated: Session, score: int) -> Part:
    par = par_of(seated)
    if isinstance(seated, LocalSession) and seated.assisted:
        return lead(tr("Assisted, so it earns no par and no best."))
    if par is None:
        return None
    opening = seated.arcade_game.baseline(seated.view)
    score, par = score - opening, par - opening
    if score >= par:
        return lead(tr("Your {score} makes the par of {par}.", score=score, par=par))
    return lead(tr("Your {score} falls short of the par of {par}.", score=score, par=par))


def _figures(seated: Session, score: int) -> Panel:
    figures = {tr("Score"): str(score)}
    if isinstance(seated, LocalSession):
        figures |= {tr("Moves made"): str(seated.moves), tr("Time"): clock_words(seated.seconds)}
    parts = [column(kicker(name), title(value, 44), gap=0) for name, value in figures.items()]
    return Panel(row(*parts, grow=(1,) * len(parts)), margin=16)


def _ranks(board: Board, outcome: Outcome) -> Panel:
    rows = [
        row(
            Figure(partial(paint_seat, seat=seat, name=board.names[seat]), 34, 34),
            label(board.names[seat], fonts.text(16, fonts.BOLD if leads else fonts.MEDIUM)),
            label(points, fonts.title(24), wrap=False),
            grow=(0, 1),
        )
        for seat, points, leads in board.standings(outcome.scores)
    ]
    return Panel(*rows, gap=4, margin=12)


def _shine_over(hub: Hub, sheet: Sheet, look: Personality) -> None:
    layer = Flash(sheet)

    def frame(t: float) -> None:
        draw = partial(paint_shine, source=QRectF(sheet.rect()).center(), t=t, look=look)
        layer.cover(draw, shown=t < 1)

    Timeline(sheet, hub.sound, blocking=False).play([Beat(Duration.LEGEND, frame)], hub.pace)
