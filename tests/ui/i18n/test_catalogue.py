import os
import re
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import date
from string import Formatter

import pytest
from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication, QLocale, QTranslator

from app.arcade.game import ArcadeGame
from app.content.lexicons import CURRENT_FORGE, lexicon
from app.core.errors import GamrError
from app.core.wording import Term, is_plural
from app.forge.card import read
from app.poc.model.card_words import move_name, naming
from app.poc.text.riddle import BLANK, riddle
from app.store.folder import Folder
from app.ui.base.routes import Place
from app.ui.i18n.catalogue import (
    CONTEXT,
    TRANSLATED,
    catalogue_path,
    first_spoken,
    install_language,
)
from app.ui.i18n.words import card_name, game_name, long_date, place_in_file, reason, tagline, tr
from app.ui.pages.forge.page import ideas
from app.ui.theme.tokens import SMALLEST
from scripts.tour import tour, tour_game
from scripts.translations import ROOT, read_catalogue, release, render, sources
from tests.ui.i18n.shown import (
    Shown,
    as_stored,
    names_of_days_and_months,
    not_ours,
    own_part,
    words,
)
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
def test_every_word_of_the_tour_comes_from_the_catalogue_and_nothing_clips(
    qapp, speak, open_window, monkeypatch, tmp_path, found, code
):
    speak(code)
    recorder, shown, texts, cut, clipped = Recorder(), Shown(monkeypatch), {}, set(), []
    qapp.installTranslator(recorder)
    try:
        with closing(tour_game(Folder(tmp_path / "tour"))) as game:
            theirs, ui = not_ours(game), open_window(game)
            ui.window.resize(*SMALLEST)
            for screen in tour(ui.window):
                if screen == "guest-game":  # another package's words are its own
                    ui.window.hub.go(Place.ABOUT)
                    continue
                ui.settle()
                on_show, elided = shown.take(ui.window)
                if screen == "identity":
                    on_show = map(as_stored, on_show)
                texts = dict.fromkeys(on_show, screen) | texts
                cut |= {(screen, text) for text in elided}
                clipped += [f"{screen}: {fault}" for fault in faults(ui.window)]
            ui.close()
    finally:
        qapp.removeTranslator(recorder)
    catalogue = read_catalogue(catalogue_path(code))
    given = (re.sub(r"\{.*?\}", " ", catalogue.get(source, "")) for source in recorder.asked)
    known = words(" ".join(given)) | names_of_days_and_months()
    strays = {
        f"{screen}: {' '.join(sorted(unknown))}"
        for text, screen in texts.items()
        if not words(text) <= known and (unknown := words(own_part(text, theirs)) - known)
    }
    assert len(recorder.asked) > len(found) // 4
    assert not strays, "\n".join(sorted(strays))
    # Only a name or a title may be too long for its place.
    assert [each for each in sorted(cut) if own_part(each[1], theirs) == each[1]] == []
    assert clipped == []


def test_a_players_words_are_never_translated(speak, rules):
    speak("es")
    doom, lock = rules.dex["doom"], rules.arcade_cards["code-lock"]
    assert (card_name(doom), card_name(lock)) == ("Doom", "Candado")
    assert tagline(doom) == "Corre en todo y no huye de nada"
    assert naming([doom, lock], tr)("{name} wins", name="Doom, Code Lock").endswith("Doom, Candado")
    for source in ("forged", "imported"):
        copy = replace(lock, source=source)
        assert (card_name(copy), tagline(copy)) == (lock.name, lock.tagline)
        assert "Code Lock" in naming([copy, lock], tr)("{name} wins", name=copy.name)
    assert game_name(ArcadeGame({"id": "guest", "name": "Options"}, engine=object())) == "Options"


def test_no_spanish_riddle_gives_its_title_away_or_is_all_blanks(speak, rules):
    speak("es")
    for card in rules.dex.values():
        clue = riddle(card, tr)
        assert not words(clue) & words(card.name), card.name
        assert clue.count(BLANK) <= 1, clue


def test_a_coined_move_is_translated_in_its_parts(speak):
    speak("es")
    assert move_name("Shooting Star Blaze", tr) == "Llama fugaz"
    assert move_name("{0} Blaze", tr) == "{0} Blaze"


def test_an_error_translates_our_terms_and_places_but_no_title(speak):
    speak("es")
    guess = GamrError("{genre}, as Gamr knows “{title}”.", genre=Term("Horror"), title="Horror")
    assert (reason(guess).count("Terror"), reason(guess).count("Horror")) == (1, 1)
    assert place_in_file("game line.xlsx, sheet 2, line 7") == "game line.xlsx, hoja 2, línea 7"


@pytest.mark.parametrize(("code", "shown"), [("en", "+12,345 XP"), ("es", "+12.345 XP")])
def test_thousands_are_marked_as_the_language_marks_them(speak, code, shown):
    speak(code)
    assert tr("+{xp:,} XP", xp=12345) == shown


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
    english = [read(lexicon(CURRENT_FORGE), idea).genre for idea in ideas()]
    speak("es")
    readings = [read(lexicon(CURRENT_FORGE), idea) for idea in ideas()]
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
