"""A creature standing on the felt."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QHideEvent, QPaintEvent, QPixmap, QShowEvent
from PySide6.QtWidgets import QWidget

from app.core.rng import Stream
from app.poc.model.cards import Card
from app.ui.art.creatures.creature import creature_pixmap
from app.ui.art.creatures.pose import Pose
from app.ui.base.hub import Hub
from app.ui.i18n.words import card_name
from app.ui.kit.paint import painting
from app.ui.theme.tokens import Duration

FEET = 0.92  # how far down its square a creature's feet are
_ROOM = 0.2  # spare margin for tilting and stretching, as a share of its size
_LULL_MS = 50  # still for this long, it has time to draw a pose ahead


class Sprite(QWidget):
    """It blinks by itself; an animation sets its pose, offset, tilt and scale."""

    def __init__(self, hub: Hub, parent: QWidget) -> None:
        super().__init__(parent)
        self._hub = hub
        self.card: Card | None = None
        self.stage, self.pose = 1, Pose.IDLE
        self.square = QRectF()
        self._tilt, self._scale, self._opacity = 0.0, 1.0, 1.0
        self._blinking = False
        self._pauses = Stream(str(id(self)), "blink")
        self._blink = QTimer(self, singleShot=True)
        self._blink.timeout.connect(self._toggle_blink)
        self._unrehearsed: list[Pose] = []
        self._busy: Callable[[], bool] = bool
        self._lull = QTimer(self, singleShot=True, interval=_LULL_MS)
        self._lull.timeout.connect(self._rehearse_one)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    @property
    def feet(self) -> QPointF:
        return QPointF(self.square.center().x(), self.square.y() + self.square.height() * FEET)

    def become(self, card: Card | None, stage: int = 1) -> None:
        self.card, self.stage = card, stage
        self.setAccessibleName(card_name(card) if card else "")
        self.strike(Pose.IDLE)
        self.update()

    def rehearse(self, busy: Callable[[], bool]) -> None:
        """Draws every pose while nothing moves, so that no blow has to wait for one."""
        self._busy = busy
        self._unrehearsed = list(Pose)
        self._lull.start()

    def stand(self, feet: QPointF, size: float) -> None:
        size = round(size)
        self.square = QRectF(round(feet.x() - size / 2), round(feet.y() - size * FEET), size, size)
        self._place(QPointF())

    def strike(
        self,
        pose: Pose,
        offset: QPointF | None = None,
        *,
        tilt: float = 0,
        scale: float = 1,
        opacity: float = 1,
    ) -> None:
        if (pose, tilt, scale, opacity) != (self.pose, self._tilt, self._scale, self._opacity):
            self.pose, self._tilt, self._scale, self._opacity = pose, tilt, scale, opacity
            self.update()
        self._place(offset or QPointF())
        if self._unrehearsed:
            self._lull.start()

    def showEvent(self, event: QShowEvent) -> None:
        self._blinking = True
        self._toggle_blink()

    def hideEvent(self, event: QHideEvent) -> None:
        self._blink.stop()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.card is None or self._scale <= 0:
            return
        size = round(self.square.width())
        pose = Pose.BLINK if self._blinking and self.pose is Pose.IDLE else self.pose
        pixmap = self._picture(self.card, pose)
        margin = self._margin
        with painting(self) as painter:
            painter.setOpacity(self._opacity)
            painter.translate(margin + size / 2, margin + size * FEET)
            painter.rotate(self._tilt)
            painter.scale(self._scale, self._scale)
            painter.drawPixmap(QPointF(-size / 2, -size * FEET), pixmap)

    @property
    def _margin(self) -> int:
        """None unless it is needed, as all that the widget covers is repainted when it moves."""
        return round(self.square.width() * _ROOM) if self._tilt or self._scale > 1 else 0

    def _picture(self, card: Card, pose: Pose) -> QPixmap:
        size, dpr = round(self.square.width()), self.devicePixelRatioF()
        return creature_pixmap(card, size, dpr, stage=self.stage, pose=pose)

    def _rehearse_one(self) -> None:
        if self.card and self._unrehearsed and self.isVisible():
            if not self._busy():
                self._picture(self.card, self._unrehearsed.pop(0))
            self._lull.start()

    def _place(self, offset: QPointF) -> None:
        margin = self._margin
        area = self.square.translated(offset).adjusted(-margin, -margin, margin, margin)
        self.setGeometry(area.toRect())

    def _toggle_blink(self) -> None:
        self._blinking = not self._blinking
        if not self._hub.options.reduced_motion:
            self._blink.start(
                Duration.BLINK if self._blinking else self._pauses.between(3000, 7000)
            )
        self.update()
