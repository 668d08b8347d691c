from PySide6.QtWidgets import QPushButton, QWidget

from app.ui.kit.toast import Toasts


def test_a_toast_steps_aside_and_waits_while_there_is_no_room(qtbot, dressed):
    window = QWidget()
    qtbot.addWidget(window)
    window.resize(600, 400)
    button = QPushButton(window)
    button.setGeometry(0, 300, 100, 40)
    window.show()
    toasts = Toasts(window, 0, lambda: window)
    toasts.show("Copied.", "information")
    toast = toasts.showing[0]
    toast.life.start(600_000)

    button.setGeometry(toast.geometry())
    qtbot.waitUntil(lambda: not toast.geometry().intersects(button.geometry()))
    assert toast.isVisible()

    button.setGeometry(window.rect())
    qtbot.waitUntil(toast.isHidden)
    button.hide()
    qtbot.waitUntil(toast.isVisible)
