"""Chooses the window's language and hands its catalogue to Qt."""

from collections.abc import Sequence
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from app import assets
from app.play.options import Language

CONTEXT = "gamr"
# Each is named in its own tongue, so that its speakers can find it from any other.
LANGUAGES: dict[Language, str] = {"en": "English", "es": "Español (traducido por un modelo)"}
TRANSLATED = tuple(code for code in LANGUAGES if code != "en")
_installed: list[QTranslator] = []


def install_language(app: QCoreApplication, code: Language) -> list[QTranslator]:
    """Replaces the language. Words already on show stay as they are. English reads no file."""
    while _installed:
        app.removeTranslator(_installed.pop())
    system = QLocale.system()
    if code == "system":
        code = first_spoken(system.uiLanguages())
    wanted = QLocale(code)
    # Keep the region's way with dates, but never put one language's dates in another's text.
    locale = system if system.language() == wanted.language() else wanted
    QLocale.setDefault(locale)
    if code == "en":
        return []
    own, stock = QTranslator(app), QTranslator(app)
    own.load(str(catalogue_path(code).with_suffix(".qm")))
    stock.load(locale, "qtbase", "_", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    _installed.extend(each for each in (stock, own) if not each.isEmpty())
    for translator in _installed:
        app.installTranslator(translator)
    return list(_installed)


def first_spoken(preferred: Sequence[str]) -> Language:
    """The first of these tags, such as es-MX, that the game speaks."""
    return next(
        (code for tag in preferred for code in LANGUAGES if tag.partition("-")[0] == code), "en"
    )


def catalogue_path(code: str) -> Path:
    """The Qt Linguist file. The .qm beside it is what lrelease made of it."""
    return assets.ROOT / "translations" / f"gamr_{code}.ts"
