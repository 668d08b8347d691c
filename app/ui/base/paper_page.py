"""A page of warm paper on a darker desk: a kicker, a serif title and a lead, then its body."""

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QKeyEvent, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QApplication, QLayout, QWidget

from app.ui.base.hub import Hub
from app.ui.base.page import Page, Subject
from app.ui.kit.layout import STRETCH, Part, Scroller, column, holding, row, tab_in_reading_order
from app.ui.kit.paint import painting
from app.ui.kit.skin import ON_PAPER, paint_sheet
from app.ui.kit.text import kicker, lead, title
from app.ui.theme.tokens import PAPER

_DESK = 14
_PADDING = 30
_WIDEST = 2560  # only the widest of screens shows more desk than its margin


def masthead(above: str, heading: str, below: str = "", *aside: Part) -> QLayout:
    """A page's kicker, title and lead, with controls to their right."""
    words = column(kicker(above), title(heading), lead(below) if below else None, gap=0)
    return row(words, *aside, grow=(1,))


class Paper(Page[Subject]):
    """Paints the desk and the sheet, and keeps its layout inside the sheet."""

    skin = ON_PAPER

    def sheet(self) -> QRectF:
        width = min(self.width() - 2 * _DESK, _WIDEST)
        return QRectF(
            (self.width() - width) // 2, _DESK, width, self.height() + self.skin.sheet_radius
        )

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = round(self.sheet().x())
        self.setContentsMargins(side, _DESK, side, 0)

    def paintEvent(self, event: QPaintEvent) -> None:
        with painting(self) as painter:
            inside = self.sheet().adjusted(0, self.skin.sheet_radius, 0, 0)
            if inside.contains(QRectF(event.rect())):
                painter.fillRect(event.rect(), self.skin.sheet)  # the usual case while scrolling
                return
            painter.fillRect(event.rect(), PAPER.desk)
            paint_sheet(painter, self.sheet(), self.skin, 6)


class PaperPage(Paper[Subject]):
    """A scrolling page that is simply built again whenever what it watches changes."""

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self.scroller = Scroller("page")  # whose bar the stylesheet keeps off the sheet's corner
        self.scroller.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setLayout(column(self.scroller))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._stops: list[QWidget] = []
        self._left_from: int | None = None

    def build(self) -> list[Part]:
        raise NotImplementedError

    def enter(self) -> None:
        self.refresh()
        if not self.returning:
            self.scroller.verticalScrollBar().setValue(0)

    def take_focus(self) -> None:
        if self.returning and self._left_from is not None and self._left_from < len(self._stops):
            self._stops[self._left_from].setFocus()
        else:
            super().take_focus()
        self.returning = False

    def mark_place(self) -> None:
        focused = self.focusWidget()
        self._left_from = self._stops.index(focused) if focused in self._stops else None

    def refresh(self) -> None:
        focused, scrolled = QApplication.focusWidget(), self.scroller.verticalScrollBar().value()
        stop = self._stops.index(focused) if focused in self._stops else None
        ringed = getattr(focused, "ringed", False)
        if stop is not None:
            self.setFocus()  # else Qt hands the focus on, and scrolls to wherever it lands
        self.default = None
        content = column(*self.build(), STRETCH, gap=12)
        content.setContentsMargins(_PADDING, 22, _PADDING, _PADDING)
        body = holding(content)
        self.scroller.show_content(body)
        self._stops = tab_in_reading_order(body)
        # The scroll range is only right once the new body has been laid out.
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)
        self.scroller.verticalScrollBar().setValue(scrolled)
        if stop is not None and self._stops:
            reason = Qt.FocusReason.OtherFocusReason if ringed else Qt.FocusReason.MouseFocusReason
            self._stops[min(stop, len(self._stops) - 1)].setFocus(reason)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        bar = self.scroller.verticalScrollBar()
        steps: dict[int, int] = {
            Qt.Key.Key_Down: 60,
            Qt.Key.Key_Up: -60,
            Qt.Key.Key_PageDown: bar.pageStep(),
            Qt.Key.Key_PageUp: -bar.pageStep(),
        }
        if event.key() in steps:
            bar.setValue(bar.value() + steps[event.key()])
        else:
            super().keyPressEvent(event)
