"""A table game's result as a picture to send: the table, and each seat's score."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QGuiApplication, QImage, QPainter

from app.arcade.game import ArcadeGame
from app.play.arcade.local_session import Session
from app.play.game import today
from app.ui.arcade.board import Board, Standing
from app.ui.arcade.dress import dressed
from app.ui.arcade.personality import personality
from app.ui.arcade.shelf_boxes import art_of
from app.ui.base.hub import Hub
from app.ui.i18n.words import game_name, long_date, tr
from app.ui.kit.buttons import Button, Weight
from app.ui.kit.figures import Figure, paint_fitted
from app.ui.kit.layout import STRETCH, column, row
from app.ui.kit.paint import RIGHT, inset, line, painting, rounded, saved, shadow
from app.ui.kit.sheet import Sheet
from app.ui.kit.text import title
from app.ui.links.share_sheet import png, save_as
from app.ui.live.seats import paint_seat
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER, TableStyle
from app.ui.widgets.logo import paint_logo
from app.ui.widgets.shelf_box import paint_art

_WIDTH, _HEIGHT, _CORNER = 1200, 630, 32

Rank = tuple[str, Standing]  # with its player's name


def share_table(hub: Hub, seated: Session, board: Board, terms: str) -> Sheet:
    """Offers a finished game as a picture or as text. `terms` is its par or its house rules."""
    assert seated.outcome, "only shared at the end"
    arcade_game, names = seated.arcade_game, list(seated.names)
    names[seated.seat] = names[seated.seat] or hub.game.player.name or tr("Me")
    ranks = [(names[each.seat], each) for each in board.standings(seated.outcome.scores)]
    day = long_date(today(hub.game))
    image = _card(arcade_game, hub.table, ranks, day, terms)
    scores = (f"{name} {each.words}" for name, each in ranks)
    text = "\n".join(filter(None, [f"Gamr {game_name(arcade_game)}", " · ".join(scores), terms]))

    def copy_picture() -> None:
        QGuiApplication.clipboard().setImage(image)
        hub.toast(tr("Copied. Paste it anywhere."), "content-copy")

    sheet = Sheet(tr("Share result"))
    keep = partial(save_as, hub, sheet, f"{arcade_game.id}.png")
    buttons = row(
        sheet.button(tr("Close"), lambda: None, Weight.QUIET),
        STRETCH,
        Button(tr("Save picture…"), lambda: keep(png(image))),
        sheet.button(tr("Copy text"), partial(hub.copy, text), Weight.OUTLINED),
        sheet.button(tr("Copy picture"), copy_picture, Weight.FILLED),
        gap=0,
    )
    preview = Figure(partial(paint_fitted, image=image), None, 370, text)
    sheet.fill(column(title(sheet.accessibleName(), 28), preview, buttons), 760)
    hub.cover(dressed(sheet, personality(arcade_game)))
    return sheet


def _card(
    arcade_game: ArcadeGame, style: TableStyle, ranks: Sequence[Rank], day: str, terms: str
) -> QImage:
    image, look = QImage(_WIDTH, _HEIGHT, QImage.Format.Format_RGB32), personality(arcade_game)
    image.fill(PAPER.desk)
    sheet, felt = inset(QRectF(image.rect()), 20), QRectF(570, 56, 574, 518)
    with painting(image) as painter:
        shadow(painter, sheet, _CORNER, 8)
        rounded(painter, sheet, _CORNER, PAPER.sheet)
        line(painter, QRectF(60, 52, 480, 36), day.upper(), fonts.kicker(22), look.accent)
        line(painter, QRectF(58, 84, 490, 90), game_name(arcade_game), fonts.title(68), PAPER.ink)
        with saved(painter):
            painter.translate(60, 188)
            paint_art(painter, QRectF(0, 0, 476, 298), look.tile, art_of(arcade_game))
        paint_logo(painter, QRectF(60, 510, 64, 64))
        line(painter, QRectF(136, 510, 200, 64), "Gamr", fonts.title(48), PAPER.ink)
        rounded(painter, felt, _CORNER, style.rail)
        rounded(painter, inset(felt, 14), _CORNER - 12, style.felt)
        area = inset(felt, 36)
        if terms:
            foot = QRectF(area.x(), area.bottom() - 30, area.width(), 36)
            line(painter, foot, terms, fonts.text(22, fonts.MEDIUM), style.words)
            area.setBottom(foot.y())
        _paint_ranks(painter, area, ranks, style)
    return image


def _paint_ranks(painter: QPainter, area: QRectF, ranks: Sequence[Rank], style: TableStyle) -> None:
    pitch = min(130, area.height() / len(ranks))
    top = area.center().y() - pitch * len(ranks) / 2
    for place, (name, (seat, score, best)) in enumerate(ranks):
        plate = QRectF(area.x(), top + place * pitch, area.width(), pitch * 0.88)
        high = plate.height()
        rounded(painter, plate, 18, PAPER.card if best else style.panel)
        ink = PAPER.ink if best else style.words
        paint_seat(painter, inset(QRectF(plate.x(), plate.y(), high, high), high / 7), seat, name)
        font = fonts.text(round(high * 0.34), fonts.BOLD)
        line(painter, plate.adjusted(high + 4, 0, -130, 0), name, font, ink)
        font = fonts.title(round(high * 0.56))
        line(painter, plate.adjusted(0, 0, -24, 0), score, font, ink, RIGHT)
