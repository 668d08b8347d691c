import pytest
from PySide6.QtCore import QLocale, QPoint, QSize
from PySide6.QtWidgets import QApplication

from app.play.options import read_options
from app.poc.collection.library import Start
from app.ui.base.routes import Place
from app.ui.i18n.catalogue import install_language
from app.ui.kit.sheet import notice
from app.ui.shell.fit import scale_for
from app.ui.theme.qt_scale import can_rescale

SPANISH = "Language: Español (traducido por un modelo)"


@pytest.fixture
def ui(open_window, game, qapp):
    game.emit(Start("puzzle"))
    locale = QLocale()
    yield open_window(game)
    install_language(qapp, "en")
    QLocale.setDefault(locale)


def drag_to(ui, width, height):
    """Resizes the window to so many of the desktop's pixels."""
    ui.window.resize(QSize(width, height) / ui.hub.scale)
    ui.settle()


def test_this_qt_can_change_its_scale():
    assert can_rescale()


@pytest.mark.parametrize(
    ("size", "window", "scale"),
    [
        ("auto", (1024, 640), 1),
        ("auto", (1366, 768), 1),
        ("auto", (1920, 1010), 1.25),
        ("auto", (1920, 1080), 1.5),
        ("auto", (2560, 1440), 2),
        ("auto", (2560, 800), 1),
        (100, (1920, 1080), 1),
        (150, (1280, 800), 1.5),
        (200, (1280, 800), 1.5),
    ],
)
def test_the_scale_follows_the_window_unless_a_size_is_chosen_that_fits(size, window, scale):
    assert scale_for(size, QSize(*window), QSize(1920, 1080)) == scale


def test_a_larger_window_draws_everything_larger_and_clicks_still_land(ui):
    drag_to(ui, 1920, 1080)
    assert (ui.window.size(), ui.window.grab().size()) == (QSize(1280, 720), QSize(1920, 1080))
    ui.click("Library")
    assert ui.place is Place.LIBRARY
    assert ui.page.sheet().width() > 0.95 * ui.window.width()
    drag_to(ui, 1026, 642)
    assert ui.window.grab().size() == ui.window.size() == QSize(1026, 642)


def test_a_size_applies_at_once_on_the_same_screen(ui, game):
    drag_to(ui, 1920, 1080)
    ui.click("Options")
    ui.click("Size: 100%")
    assert (ui.place, ui.window.size()) == (Place.OPTIONS, QSize(1920, 1080))
    ui.click("Size: 125%")
    assert (ui.window.size(), ui.window.devicePixelRatioF()) == (QSize(1536, 864), 1.25)
    assert read_options(game.folder.options).size == 125
    ui.click("Size: Automatic")
    assert ui.window.devicePixelRatioF() == 1.5


def test_f11_and_the_switch_agree_and_full_screen_is_remembered(ui, game):
    ui.click("Options")
    ui.press("F11")
    assert ui.window.isFullScreen()
    assert ui.control("Full screen: On").isChecked()
    assert read_options(game.folder.options).full_screen
    ui.click("Full screen: Off")
    assert not ui.window.isFullScreen()
    assert not read_options(game.folder.options).full_screen


def test_a_window_opens_in_full_screen_and_f11_works_under_a_sheet(open_window, game):
    ui = open_window(game, full_screen=True)
    assert ui.window.isFullScreen()
    ui.hub.cover(notice("A sheet", "It takes every other key."))
    ui.press("F11")
    assert (ui.window.isFullScreen(), len(ui.window.overlays)) == (False, 1)


def test_a_language_applies_at_once_and_keeps_the_screen_the_focus_and_the_way_back(ui, game):
    ui.click("Forge")
    ui.type("a haunted lighthouse")
    ui.click("Options")
    ui.click(SPANISH)
    assert (ui.place, read_options(game.folder.options).language) == (Place.OPTIONS, "es")
    assert "Opciones" in ui.words()
    assert QApplication.focusWidget().accessibleName().startswith("Idioma: Español")
    ui.press("Escape")
    assert ui.place is Place.FORGE
    assert ui.page.description.toPlainText() == "a haunted lighthouse"
    assert ui.page.description.accessibleName() != "Describe your game"
    ui.click("Opciones")
    ui.click("Idioma: English")
    ui.click("Library")
    assert ui.place is Place.LIBRARY


def test_the_arrow_keys_step_through_the_languages(ui):
    ui.click("Options")
    ui.click("Language: System")
    ui.press("Right", "Right")
    assert ui.hub.options.language == "es"
    ui.press("Left")
    assert ui.hub.options.language == "en"
    assert ui.control("Language: English").hasFocus()


def test_columns_stand_side_by_side_only_where_there_is_room(ui):
    def first_and_last():
        return [ui.control(name).mapTo(ui.page, QPoint()) for name in ("Speed", "Restore")]

    ui.click("Options")
    first, last = first_and_last()
    assert first.x() < ui.page.width() / 2 < last.x()
    drag_to(ui, 1024, 640)
    first, last = first_and_last()
    assert min(first.x(), last.x()) > ui.page.width() / 2


@pytest.mark.parametrize("place", [Place.GAUNTLET, Place.RECORD, Place.RIVALS, Place.PACKS])
def test_a_short_page_reaches_the_foot_of_a_tall_window(ui, place):
    drag_to(ui, 1590, 890)
    ui.go(place)
    body = ui.page.scroller.widget()
    assert body.height() == ui.page.scroller.viewport().height()
    assert body.childrenRect().bottom() > body.height() - 50


def test_filters_and_a_chapter_outlast_a_change_of_language(ui):
    ui.go(Place.RULEBOOK)
    ui.page.turn_to(2)
    ui.click("Library")
    ui.click("Genre: Puzzle")
    ui.press("Slash")
    ui.type("te")
    ui.click("Options")
    ui.click(SPANISH)
    ui.press("Escape")
    assert (ui.page.genre.value, ui.page.search.text()) == ("puzzle", "te")
    ui.press("Escape")
    assert (ui.place, ui.page._chapter) == (Place.RULEBOOK, 2)


@pytest.mark.parametrize(("zoom", "size"), [(100, "auto"), (150, 150), (7, "auto")])
def test_a_size_chosen_under_its_older_name_is_kept(tmp_path, zoom, size):
    (path := tmp_path / "options.json").write_text(f'{{"zoom": {zoom}}}')
    assert read_options(path).size == size


@pytest.mark.parametrize(
    ("size", "screen", "scale"),
    [(200, (1366, 730), 1), (200, (1093, 580), 0.9), ("auto", (960, 510), 0.775)],
)
def test_no_size_outgrows_a_small_screen(size, screen, scale):
    assert scale_for(size, QSize(*screen), QSize(*screen)) == scale
