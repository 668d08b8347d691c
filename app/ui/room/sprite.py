"""A creature standing on the felt."""

from PySide6.QtCore import QPointF, QRectF, Qt, QTimer
from PySide6.QtGui import QHideEvent, QPaintEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from app.core.rng import Stream
from app.poc.cards import Card
from app.ui.art.creature import Pose, creature_pixmap
from app.ui.hub import Hub
from app.ui.kit.paint import painting
from app.ui.tokens import Duration

FEET = 0.92  # how far down its square a creature's feet are
_ROOM = 0.2  # spare margin for tilting and stretching, as a share of its size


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
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)

    @property
    def feet(self) -> QPointF:
        return QPointF(self.square.center().x(), self.square.y() + self.square.height() * FEET)

    def become(self, card: Card | None, stage: int = 1) -> None:
        self.card, self.stage = card, stage
        self.setAccessibleName(card.name if card else "")
        self.strike(Pose.IDLE)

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
        self.pose, self._tilt, self._scale, self._opacity = pose, tilt, scale, opacity
        self._place(offset or QPointF())
        self.update()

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
        pixmap = creature_pixmap(
            self.card, size, self.devicePixelRatioF(), stage=self.stage, pose=pose
        )
        margin = round(size * _ROOM)
        with painting(self) as painter:
            painter.setOpacity(self._opacity)
            painter.translate(margin + size / 2, margin + size * FEET)
            painter.rotate(self._tilt)
            painter.scale(self._scale, self._scale)
            painter.drawPixmap(QPointF(-size / 2, -size * FEET), pixmap)

    def _place(self, offset: QPointF) -> None:
        margin = round(self.square.width() * _ROOM)
        area = self.square.translated(offset).adjusted(-margin, -margin, margin, margin)
        self.setGeometry(area.toRect())

    def _toggle_blink(self) -> None:
        self._blinking = not self._blinking
        if not self._hub.options.reduced_motion:
            self._blink.start(
                Duration.BLINK if self._blinking else self._pauses.between(3000, 7000)
            )
        self.update()
