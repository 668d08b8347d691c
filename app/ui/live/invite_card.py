"""An invite as a picture to send: the table and its seats, and the link in a QR code."""

import math

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QFontMetricsF, QImage, QPainter

from app.arcade.game import ArcadeGame
from app.ledger.invites import Invite
from app.ui.i18n.words import game_name, tr
from app.ui.kit.paint import (
    CENTRE,
    LEFT,
    around,
    inset,
    line,
    painting,
    paragraph,
    rounded,
    shadow,
)
from app.ui.links.card_picture import qr_image
from app.ui.live.seats import paint_seat
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER, TableStyle
from app.ui.widgets.logo import paint_logo

WIDTH, HEIGHT = 1200, 720
_CORNER = 32


def invite_card(invite: Invite, arcade_game: ArcadeGame, style: TableStyle) -> QImage:
    image = QImage(WIDTH, HEIGHT, QImage.Format.Format_RGB32)
    image.fill(PAPER.desk)
    sheet, code = inset(QRectF(image.rect()), 20), QRectF(700, 150, 430, 430)
    with painting(image) as painter:
        shadow(painter, sheet, _CORNER, 8)
        rounded(painter, sheet, _CORNER, PAPER.sheet)
        name = QFontMetricsF(fonts.title(60)).elidedText(
            invite.host, Qt.TextElideMode.ElideRight, 760
        )
        words = tr("{name} has a seat for you", name=name)
        line(painter, QRectF(60, 44, 1080, 90), words, fonts.title(60), PAPER.ink, CENTRE)
        _paint_table(painter, QRectF(110, 190, 500, 350), arcade_game, invite.host, style)
        rounded(painter, code, 20, PAPER.card, PAPER.line, 2)
        inside = inset(code, 8)
        painter.drawImage(inside.topLeft(), qr_image(invite.link, round(inside.width())))
        paint_logo(painter, QRectF(70, 608, 64, 64))
        line(painter, QRectF(146, 608, 150, 64), "Gamr", fonts.title(48), PAPER.ink)
        how = tr("On the same network or VPN, drop this picture on Gamr's window to join.")
        paragraph(painter, QRectF(310, 600, 820, 80), how, fonts.text(28), PAPER.ink_soft, LEFT)
    return image


def _paint_table(
    painter: QPainter, rect: QRectF, arcade_game: ArcadeGame, host: str, style: TableStyle
) -> None:
    """The host at the head, and the other seats clockwise."""
    corner, seats = rect.height() / 2, arcade_game.players[-1]
    shadow(painter, rect, corner, 10)
    rounded(painter, rect, corner, style.rail)
    rounded(painter, inset(rect, 18), corner - 18, style.felt)
    paragraph(
        painter, inset(rect, 70), game_name(arcade_game), fonts.title(58), style.words, CENTRE
    )
    for seat in range(seats):
        turn = math.tau * seat / seats
        reach = QPointF(
            math.sin(turn) * (rect.width() - 18), -math.cos(turn) * (rect.height() - 18)
        )
        spot = around(rect.center() + reach / 2, 96)
        paint_seat(painter, spot, seat, "?" if seat else host)
