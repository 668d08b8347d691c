"""Words that always fit their box: they shrink, then wrap to two lines, and elide last."""

from collections.abc import Callable
from unicodedata import category

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QTextLayout, QTextOption

Typeface = Callable[[int], QFont]
_LEADING = 1.08


def fit(
    text: str, box: QRectF, typeface: Typeface, largest: int, smallest: int
) -> tuple[QFont, list[str]]:
    """The largest font at which the text fits, and its one or two lines."""
    text = " ".join(text.split())
    if QFontMetricsF(typeface(largest)).horizontalAdvance(text) <= box.width():
        return typeface(largest), [text]
    smallest = min(smallest, largest)
    at_spaces = [index for index, letter in enumerate(text) if letter == " "]
    anywhere = [index for index in range(1, len(text)) if category(text[index])[0] not in "MC"]
    lines = [text]
    for breaks in (at_spaces, anywhere):
        halves = _halves(text, breaks, QFontMetricsF(typeface(largest)))
        for size in range(largest, smallest - 1, -1):
            metrics = QFontMetricsF(typeface(size))
            if metrics.horizontalAdvance(text) <= box.width():
                return typeface(size), [text]
            if 2 * size * _LEADING <= box.height():
                lines = halves
                if max(map(metrics.horizontalAdvance, lines)) <= box.width():
                    return typeface(size), lines
    metrics = QFontMetricsF(typeface(smallest))
    if len(lines) == 2:
        # Fill the first line, so that only the end is lost.
        fitting = [at for at in anywhere if metrics.horizontalAdvance(text[:at]) <= box.width()]
        split = max([at for at in fitting if at in at_spaces] or fitting, default=1)
        lines = [text[:split], text[split:].strip()]
    lines[-1] = metrics.elidedText(lines[-1], Qt.TextElideMode.ElideRight, box.width())
    return typeface(smallest), lines


def wrapped(text: str, font: QFont, width: float) -> list[str]:
    """Lines of at most `width`, broken between words where that can be done."""
    layout, option = QTextLayout(text, font), QTextOption()
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    # Qt counts in UTF-16.
    units, lines = text.encode("utf-16-le", "surrogatepass"), []
    layout.beginLayout()
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        start, end = line.textStart() * 2, (line.textStart() + line.textLength()) * 2
        lines.append(units[start:end].decode("utf-16-le", "surrogatepass").strip())
    layout.endLayout()
    return lines


def _halves(text: str, breaks: list[int], metrics: QFontMetricsF) -> list[str]:
    """The text split at the break nearest its middle."""
    if not breaks:
        return [text]
    middle = metrics.horizontalAdvance(text) / 2
    split = min(breaks, key=lambda index: abs(metrics.horizontalAdvance(text[:index]) - middle))
    return [text[:split].strip(), text[split:].strip()]


def write(
    painter: QPainter,
    box: QRectF,
    text: str,
    typeface: Typeface,
    size: float,
    colour: QColor,
    *,
    smallest: int = 7,
    align: float = 0.5,
) -> None:
    """`align` runs from 0, flush left, to 1, flush right."""
    font, lines = fit(text, box, typeface, max(1, round(size)), smallest)
    metrics = QFontMetricsF(font)
    step = font.pixelSize() * _LEADING
    baseline = box.center().y() + metrics.capHeight() / 2 - step * (len(lines) - 1) / 2
    painter.setFont(font)
    painter.setPen(colour)
    for index, line in enumerate(lines):
        x = box.left() + (box.width() - metrics.horizontalAdvance(line)) * align
        painter.drawText(QPointF(x, baseline + index * step), line)
