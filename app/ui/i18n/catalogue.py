"""Chooses the window's language and hands its catalogue to Qt."""

import struct
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator

from app import assets
from app.play.options import Language

CONTEXT = "gamr"
# Each is named in its own tongue, so that its speakers can find it from any other.
LANGUAGES: dict[Language, str] = {"en": "English", "es": "Español (traducido por un modelo)"}
TRANSLATED = tuple(code for code in LANGUAGES if code != "en")

_QM_MAGIC = bytes.fromhex("3cb86418caef9c95cd211cbf60a1bddd")
_HASHES, _MESSAGES = 0x42, 0x69
_END, _TRANSLATION, _SOURCE, _CONTEXT = 1, 3, 6, 7


def install_language(app: QCoreApplication, code: Language) -> list[QTranslator]:
    """Call it before any window is made. English reads no file."""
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
    own.load(_compiled(code))
    stock.load(locale, "qtbase", "_", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    translators = [each for each in (stock, own) if not each.isEmpty()]
    for translator in translators:
        app.installTranslator(translator)
    return translators


def first_spoken(preferred: Sequence[str]) -> Language:
    """The first of these tags, such as es-MX, that the game speaks."""
    return next(
        (code for tag in preferred for code in LANGUAGES if tag.partition("-")[0] == code), "en"
    )


def catalogue_path(code: str) -> Path:
    return assets.ROOT / "translations" / f"gamr_{code}.ts"


def read_catalogue(path: Path) -> dict[str, str]:
    """Source → translation, for the finished messages of a Qt Linguist file."""
    from xml.etree import ElementTree

    return {
        message.findtext("source", ""): translation.text
        for message in ElementTree.parse(path).iter("message")
        for translation in message.iter("translation")
        if translation.text and not translation.get("type")
    }


@cache  # Qt reads these bytes in place, so they must outlive its translator
def _compiled(code: str) -> bytes:
    return compile_catalogue(read_catalogue(catalogue_path(code)))


def compile_catalogue(catalogue: Mapping[str, str]) -> bytes:
    """Qt's .qm format, as lrelease would write it if players had lrelease.

    A QTranslator subclass would be shorter, but Qt's own threads would then call into Python,
    and could do so while it is shutting down.
    """
    messages, index = bytearray(), []
    for source, translation in catalogue.items():
        index.append((_elf_hash(source.encode()), len(messages)))
        messages += _block(_TRANSLATION, translation.encode("utf-16-be"))
        messages += _block(_SOURCE, source.encode()) + _block(_CONTEXT, CONTEXT.encode())
        messages.append(_END)
    hashes = b"".join(struct.pack(">II", *entry) for entry in sorted(index))
    return _QM_MAGIC + _block(_HASHES, hashes) + _block(_MESSAGES, bytes(messages))


def _block(tag: int, data: bytes) -> bytes:
    return struct.pack(">BI", tag, len(data)) + data


def _elf_hash(data: bytes) -> int:
    value = 0
    for byte in data:
        value = (value << 4) + byte
        value = (value ^ (value >> 24 & 0xF0)) & 0x0FFFFFFF
    return value or 1
