import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date
from string import Formatter

import pytest
from PySide6.QtCore import QCoreApplication, QLocale, QTranslator

from app.content.lexicons import lexicon
from app.content.rulesets import league
from app.core.wording import is_plural
from app.forge.card import read
from app.play.arcade.catalog import built_in
from app.store.folder import Folder
from app.ui.i18n.catalogue import (
    CONTEXT,
    TRANSLATED,
    catalogue_path,
    first_spoken,
    install_language,
)
from app.ui.i18n.words import long_date, tr
from app.ui.pages.forge.page import ideas
from app.ui.theme.tokens import SMALLEST
from scripts.tour import tour, tour_game
from scripts.translations import ROOT, read_catalogue, release, render, sources
from tests.ui.test_every_screen import faults


@pytest.fixture(scope="module")
def found():
    return sources()


@pytest.fixture
def speak(qapp):
    locale, installed = QLocale(), []
    yield lambda code: installed.extend(install_language(qapp, code))
    for translator in installed:
        qapp.removeTranslator(translator)
    QLocale.setDefault(locale)


class Recorder(QTranslator):
    """Notes what is asked for, and leaves the answer to the next translator."""

    def __init__(self):
        super().__init__()
        self.asked = set()

    def translate(self, context, source, disambiguation=None, n=-1):
        if context == CONTEXT and source:
            self.asked.add(source)


def fields(template):
    return {parts[1:] for parts in Formatter().parse(template) if parts[1] is not None}


@pytest.mark.parametrize("code", TRANSLATED)
def test_the_catalogue_is_whole_and_current(found, code):
    catalogue = read_catalogue(catalogue_path(code))
    advice = f"run: python -m scripts.translations {code}"
    assert [source for source in found if source not in catalogue] == [], advice
    assert [source for source in catalogue if source not in found] == [], advice


@pytest.mark.parametrize("code", TRANSLATED)
def test_translations_keep_their_placeholders_and_formats(code):
    catalogue = read_catalogue(catalogue_path(code))
    assert [text for source, text in catalogue.items() if fields(source) != fields(text)] == []


@pytest.mark.parametrize("code", TRANSLATED)
def test_qt_gives_every_translation_on_any_thread(speak, code):
    whole = read_catalogue(catalogue_path(code))
    catalogue = {source: text for source, text in whole.items() if not is_plural(source)}
    speak(code)
    with ThreadPoolExecutor(2) as threads:
        assert dict(zip(catalogue, threads.map(tr, catalogue), strict=True)) == catalogue
    assert tr("Not in any catalogue") == "Not in any catalogue"


@pytest.mark.parametrize("code", TRANSLATED)
def test_the_tour_asks_only_for_the_catalogue_and_nothing_clips(
    qapp, speak, open_window, tmp_path, found, code
):
    speak(code)
    recorder, clipped = Recorder(), []
    qapp.installTranslator(recorder)
    try:
        with closing(tour_game(Folder(tmp_path / "tour"))) as game:
            ui = open_window(game)
            ui.window.resize(*SMALLEST)
            for screen in tour(ui.window):
                if screen == "guest-game":  # another package's words are its own
                    break
                ui.settle()
                ui.window.grab()
                clipped += [f"{screen}: {fault}" for fault in faults(ui.window)]
                asked = set(recorder.asked)
            ui.close()
    finally:
        qapp.removeTranslator(recorder)
    bots = {bot.name for arcade_game in built_in().values() for bot in arcade_game.engine.bots}
    assert len(asked) > len(found) // 3
    # A card from outside the dex coins its signature's name from its emblem and one of these.
    endings = tuple(f" {word}" for word in league().league.signature_words.values())
    assert {text for text in asked - found.keys() - bots if not text.endswith(endings)} == set()
    assert clipped == []


@pytest.mark.parametrize("code", TRANSLATED)
def test_the_compiled_catalogue_is_what_lrelease_makes(tmp_path, code):
    path = catalogue_path(code)
    release(path, tmp_path / "fresh.qm")
    assert (tmp_path / "fresh.qm").read_bytes() == path.with_suffix(".qm").read_bytes()


@pytest.mark.parametrize(
    ("code", "forms"),
    [("en", ["0 turns", "1 turn", "2 turns"]), ("es", ["0 turnos", "1 turno", "2 turnos"])],
)
def test_a_count_picks_its_plural_form(speak, code, forms):
    speak(code)
    assert [tr("{count} turn|{count} turns", count=count) for count in range(3)] == forms


def test_spanish_reaches_dates_and_qts_own_words(speak):
    speak("es")
    assert "marzo" in long_date(date(2027, 3, 12))
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Cancelar"


def test_english_reads_no_catalogue(speak, monkeypatch):
    monkeypatch.delattr("app.ui.i18n.catalogue.catalogue_path")
    speak("en")
    assert (tr("Options"), "March" in long_date(date(2027, 3, 12))) == ("Options", True)


def test_the_forge_finds_the_same_genres_in_the_spanish_ideas(speak):
    english = [read(lexicon(1), idea).genre for idea in ideas()]
    speak("es")
    readings = [read(lexicon(1), idea) for idea in ideas()]
    assert [each.genre for each in readings if each.keywords and not each.refusal] == english


@pytest.mark.parametrize(
    ("tags", "code"),
    [(["es-MX", "en"], "es"), (["en-GB", "es"], "en"), (["eu-ES", "es"], "es"), (["C"], "en")],
)
def test_the_system_gets_the_first_of_its_languages_that_the_game_speaks(tags, code):
    assert first_spoken(tags) == code


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux reads LANGUAGE.")
def test_a_spanish_system_is_followed_and_the_process_ends_cleanly():
    program = (
        "from PySide6.QtCore import QCoreApplication\n"
        "from app.ui.i18n.catalogue import install_language\n"
        "install_language(app := QCoreApplication([]), 'system')\n"
        "print(app.translate('gamr', 'Options'))"
    )
    spanish = os.environ | {"LANGUAGE": "es_MX"}
    done = subprocess.run(
        [sys.executable, "-c", program], cwd=ROOT, env=spanish, capture_output=True, text=True
    )
    assert (done.returncode, done.stdout) == (0, "Opciones\n")


def test_updating_keeps_translations_drops_stale_ones_and_marks_new_ones(tmp_path):
    path = tmp_path / "gamr_es.ts"
    path.write_bytes(render("es", {"A & <b>": "a", "New": "a"}, {"A & <b>": "Ñ & <b>", "Old": "V"}))
    assert read_catalogue(path) == {"A & <b>": "Ñ & <b>"}
    assert path.read_text("utf-8").count('type="unfinished"') == 1
