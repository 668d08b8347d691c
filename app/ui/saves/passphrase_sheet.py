"""Asks for a backup's passphrase."""

from collections.abc import Callable

from PySide6.QtWidgets import QLineEdit

from app.ui.i18n.words import tr
from app.ui.kit.buttons import ENTER, Button, Weight
from app.ui.kit.layout import STRETCH, column, row
from app.ui.kit.sheet import Sheet
from app.ui.kit.stylesheet import dressed
from app.ui.kit.text import lead, title


def passphrase_sheet(
    words: str,
    verb: str,
    then: Callable[[str], object],
    on_mismatch: Callable[[], object] | None = None,
) -> Sheet:
    """With `on_mismatch`, it has to be typed twice."""
    sheet, boxes = Sheet(words), []
    for name in (tr("Passphrase"), tr("The same again"))[: 2 if on_mismatch else 1]:
        boxes.append(dressed(QLineEdit(placeholderText=name, echoMode=QLineEdit.EchoMode.Password)))
        boxes[-1].setAccessibleName(name)

    def accept() -> None:
        if on_mismatch and boxes[0].text() != boxes[-1].text():
            on_mismatch()
            return
        passphrase = boxes[0].text()
        sheet.dismiss()
        then(passphrase)

    go = Button(verb, accept, Weight.FILLED)
    cancel = sheet.button(tr("Cancel"), lambda: None, Weight.QUIET)
    sheet.keys |= dict.fromkeys(ENTER, accept)
    sheet.fill(
        column(title(tr("Passphrase"), 28), lead(words), *boxes, 6, row(STRETCH, cancel, go))
    )
    sheet.default = boxes[0]
    return sheet
