"""Reads every word that the window shows or paints, to find any that no catalogue gave it."""

import ast
import html
import re

from PySide6.QtCore import QLocale
from PySide6.QtGui import QFontMetricsF, QPainter, QPainterPath
from PySide6.QtWidgets import QAbstractItemView, QWidget

from app.content.advice import adviser
from app.content.rulesets import league
from app.play.arcade.catalog import built_in
from app.play.byog.import_plan import plan_import
from app.play.desktop.credits import dependencies
from app.poc.modes.playthrough.content import content_of
from app.ui.i18n.catalogue import LANGUAGES
from scripts.translations import ROOT

PROPERTIES = (
    "text",
    "plainText",
    "placeholderText",
    "accessibleName",
    "accessibleDescription",  # which is also the tooltip
)
WORD = re.compile(r"[^\W\d_]{2,}")
# Keys, links, addresses, paths, files, rulesets, stages, seeds and the tour's widest names.
CODE = re.compile(r"\S*(?:[:/\\]\S|\w\.[a-z]{2})\S*|\w+-\d\b|\b(?:I+|\w*\d\w*)\b|W{2,}")


def words(text):
    return set(WORD.findall(text.lower()))


class Shown:
    def __init__(self, monkeypatch):
        self.painted, self.elided = [], {}
        self._watch(monkeypatch, QPainter, "drawText")
        self._watch(monkeypatch, QPainterPath, "addText")
        elide = QFontMetricsF.elidedText

        def elided(metrics, text, *how):
            if (short := elide(metrics, text, *how)) != text:
                self.elided[short] = text
            return short

        monkeypatch.setattr(QFontMetricsF, "elidedText", elided)

    def _watch(self, monkeypatch, owner, name):
        paint = getattr(owner, name)

        def watched(target, *arguments):
            self.painted.append(self.elided.get(arguments[-1], arguments[-1]))
            return paint(target, *arguments)

        monkeypatch.setattr(owner, name, watched)

    def take(self, window):
        """The texts on show, and those that were cut short, since this was last asked."""
        window.grab()
        # A card paints a title line by line, so what was painted is read as one text.
        texts, cut = {" ".join(self.painted)}, set(self.elided.values())
        for widget in filter(QWidget.isVisible, window.findChildren(QWidget)):
            texts |= {widget.property(name) for name in PROPERTIES}
            if isinstance(widget, QAbstractItemView) and (model := widget.model()):
                texts |= {model.index(row, 0).data() for row in range(min(9, model.rowCount()))}
        self.painted, self.elided = [], {}
        return {_plain(each) for each in texts if isinstance(each, str)}, cut


def _plain(text):
    return " ".join(html.unescape(re.sub("</?p>|\u200b", "", text)).split())


def names_of_days_and_months():
    locale = QLocale()
    calendar = ((locale.dayName, 7), (locale.monthName, 12))
    return {
        word
        for name, count in calendar
        for number in range(1, count + 1)
        for form in QLocale.FormatType
        for word in words(name(number, form))
    }


def not_ours(game):
    """A pattern for what is never translated: titles, people's names and a player's own text."""
    trees = (ast.parse(path.read_bytes()) for path in ROOT.glob("scripts/tour*.py"))
    literals = {n.value for tree in trees for n in ast.walk(tree) if isinstance(n, ast.Constant)}
    typed = {each for each in literals if isinstance(each, str) and re.search("[A-Z ]", each)}
    advice = [adviser().advise(each) for each in typed if each.startswith("a ")]
    plan = plan_import(game.rules, game.save, ROOT / "examples/manifests/game-list.csv")
    texts = {
        *typed,
        *(text for each in advice for text in (*each.titles, *each.drawn)),
        *(card.name for card in game.rules.dex.values()),
        *(bot.name for each in built_in().values() if not each.solo for bot in each.engine.bots),
        plan.name,
        *plan.reading.contents.headings,
        *(text for each in plan.games for text in (each.listing.name, each.listing.tagline)),
        *(text for each in dependencies() for text in (each.name, each.authors, each.licence)),
        *LANGUAGES.values(),
        "Bernard Suits, The Grasshopper",
    }
    longest_first = sorted(
        (_plain(each) for each in texts if each and WORD.search(each)), key=len, reverse=True
    )
    return re.compile(rf"(?<!\w)(?:{'|'.join(map(re.escape, longest_first))})(?!\w)", re.I)


def as_stored(text):
    """The log of events holds a boss's name, but not whose name it is."""
    for boss in content_of(league()).bosses.values():
        text = text.replace(boss.name, "")
    return text


def own_part(text, theirs):
    return CODE.sub(" ", theirs.sub(" ", text))
