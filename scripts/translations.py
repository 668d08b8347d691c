"""Updates a catalogue from the source: python -m scripts.translations [LANGUAGE] [--fill]"""

import argparse
import ast
import json
import subprocess
import sys
from collections.abc import Iterator, Mapping
from pathlib import Path
from xml.etree import ElementTree

import msgspec

from app import assets
from app.arcade.game import ArcadeGame
from app.arcade.market_day.stalls import GOODS
from app.content.rulesets import CLASSICS, LEAGUES, ruleset
from app.core.wording import is_plural
from app.ledger import links
from app.play.arcade.catalog import built_in
from app.play.duel.served import DuelEngine
from app.poc.collection.facts import GOLD_REASONS, XP_REASONS
from app.poc.league.effects.conditions import CONDITIONS
from app.poc.league.effects.passive import FAMILIES, ORDINALS, TRIGGERS
from app.poc.league.ruleset import LeagueRuleset, league_of
from app.poc.model import names
from app.poc.model.card_words import coinage
from app.poc.modes.playthrough.content import content_of
from app.poc.modes.playthrough.facts import STOP_NAMES
from app.poc.modes.playthrough.offers import SAVE_POINT
from app.poc.packs.trust import QUESTIONS
from app.poc.text.playthrough import STOP_HINTS, TERMS
from app.ui.i18n.catalogue import CONTEXT, TRANSLATED, catalogue_path
from app.ui.theme.tokens import TABLES

ROOT = Path(__file__).resolve().parents[1]
ENGLISH_ONLY = ("app/cli/", "app/server/")
# Functions that return a sentence for the window to translate.
WORDED = {"app/arcade/lucky_hand/rules.py": ("objection", "_objection_to_raise")}

# The system's commonest reasons for failing to read or write a file, as Python words them.
SYSTEM_REASONS = (
    "File name too long",
    "Is a directory",
    "No space left on device",
    "No such file or directory",
    "Not a directory",
    "Permission denied",
    "Read-only file system",
)

Found = Iterator[tuple[str, str]]  # a source string, and where it comes from


def sources() -> dict[str, str]:
    """Every string that may reach `tr`, with the first place that it is found in."""
    found: dict[str, str] = {}
    for text, place in (*_in_data(), *_in_code()):
        if text:
            found.setdefault(text, place)
    return found


def _in_code() -> Found:
    paths = sorted(path.relative_to(ROOT).as_posix() for path in ROOT.glob("app/**/*.py"))
    trees = {
        path: list(ast.walk(ast.parse((ROOT / path).read_bytes())))
        for path in paths
        if not path.startswith(ENGLISH_ONLY)
    }
    errors = _errors([node for nodes in trees.values() for node in nodes])
    for path, nodes in trees.items():
        for node in nodes:
            for template in _templates(node, path, errors):
                yield from ((text, path) for text in _literals(template))


def _errors(nodes: list[ast.AST]) -> dict[str, bool]:
    """GamrError and its subclasses → whether the first argument is the template."""
    classes = {node.name: node for node in nodes if isinstance(node, ast.ClassDef)}
    bases = {name: set(map(_name, node.bases)) for name, node in classes.items()}
    errors = {"GamrError"}
    while more := {name for name in bases if bases[name] & errors} - errors:
        errors |= more
    return {
        name: all(
            getattr(each, "name", "") != "__init__" or "template" in ast.unparse(each.args)
            for each in classes[name].body
        )
        for name in errors
    }


def _templates(node: ast.AST, path: str, errors: dict[str, bool]) -> list[ast.expr]:
    match node:
        case ast.Call(func, [first, *_]) if _name(func) == "tr" or errors.get(_name(func)):
            return [first]
        case ast.Call(func, [_, why, *_]) if _name(func) == "Answer":
            return [why]
        case ast.ClassDef(name) if name in errors:
            calls = (each for each in ast.walk(node) if isinstance(each, ast.Call))
            return [call.args[0] for call in calls if _name(call.func) == "__init__" and call.args]
        case ast.FunctionDef(name) if name in WORDED.get(path, ()):
            returns = (each for each in ast.walk(node) if isinstance(each, ast.Return))
            return [each.value for each in returns if each.value]
    return []


def _name(node: ast.expr) -> str:
    return getattr(node, "id", "") or getattr(node, "attr", "")


def _literals(node: ast.expr) -> list[str]:
    match node:
        case ast.Constant(str(text)):
            return [text]
        case ast.IfExp(_, one, other):
            return _literals(one) + _literals(other)
    return []


def _in_data() -> Found:
    for place, texts in {
        "app/poc/model/names.py": [
            text
            for table in (names.GENRE, names.RARITY, names.RATING, names.STAT)
            for text in table.values()
        ],
        "app/poc/collection/facts.py": [*GOLD_REASONS.values(), *XP_REASONS.values()],
        "app/poc/league/effects/passive.py": [
            *FAMILIES.values(),
            *ORDINALS.values(),
            *(text for pair in TRIGGERS.values() for text in pair),
        ],
        "app/poc/league/effects/conditions.py": [each.phrase for each in CONDITIONS.values()],
        "app/ledger/links.py": list(links._MESSAGES.values()),
        "app/poc/packs/trust.py": list(QUESTIONS.values()),
        "resources/look/tables.json": [
            text for style in TABLES.values() for text in (style.name, style.note)
        ],
        "app/arcade/market_day/stalls.py": list(GOODS),
        "app/files.py": list(SYSTEM_REASONS),
        "resources/look/emblems.json": [
            coinage(emblem.replace("-", " ").title())
            for emblem in assets.read_json("look/emblems.json")
        ],
        "app/play/duel/served.py": [DuelEngine.manifest[key] for key in ("name", "rules")],
    }.items():
        yield from ((text, place) for text in texts)
    yield from _in_rulesets()
    yield from _in_arcade()


def _in_rulesets() -> Found:
    for name in (*CLASSICS, *LEAGUES):
        rules = ruleset(name)
        texts = [move for moves in rules.battle.move_names.values() for move in moves]
        texts += [text for goal in rules.achievements for text in (goal.name, goal.about)]
        texts += [deed.about for deed in rules.goals.deeds.values()]
        texts += [path.name for path in rules.goals.paths]
        yield from ((card.tagline, "resources/dex/dex-1.json") for card in rules.dex.values())
        if name in LEAGUES:
            numbers = league_of(rules).league
            texts += [move for moves in numbers.names.values() for move in moves.values()]
            texts += numbers.signature_words.values()
            texts += [cup.name for cup in numbers.cups] + [case.name for case in numbers.cases]
            texts += [rival for each in numbers.rounds for rival in each.rivals]
            quirks = league_of(rules).quirks
            for passives in (quirks.cards, quirks.stock, quirks.bonds):
                texts += [each.name for each in passives.values()]
            if numbers.upgrades:
                texts += _in_playthrough(league_of(rules))
            if lessons := numbers.lessons:
                texts += [
                    *lessons.techniques,
                    *lessons.coverage_names.values(),
                    *lessons.finisher_names.values(),
                ]
            for signature, _, _ in league_of(rules).named.values():
                yield signature, f"resources/rulesets/{name}.signatures.json"
        yield from ((text, f"resources/rulesets/{name}.json") for text in texts)


def _in_playthrough(rules: LeagueRuleset) -> Iterator[str]:
    content = content_of(rules)
    named = rules.perks, rules.league.upgrades, content.events, content.unlocks
    yield from (each.name for things in named for each in things.values())
    yield from (each.name for each in content.eras)
    yield from (text for each in content.bosses.values() for text in (each.name, each.tagline))
    yield from (each.about for each in content.unlocks.values())
    for event in content.events.values():
        yield from (event.text, *(option.label for option in event.options))
    yield from (each.label for fight in content.fights.values() for each in fight.draft)
    yield from (each.label for each in content.shop)
    yield from (*content.rivals, *STOP_NAMES.values(), *STOP_HINTS.values(), *SAVE_POINT)
    yield from (sentence for pair in TERMS.values() for sentence in pair)


def _in_arcade() -> Found:
    versions = map(ruleset, CLASSICS)
    for arcade_game in (ArcadeGame.under(rules, game) for rules in versions for game in built_in()):
        keys = "name", "tagline", "summary", "rules"
        texts = [arcade_game.manifest.get(key, "") for key in keys]
        texts += [bot.about for bot in arcade_game.engine.bots]
        texts += arcade_game.engine.phrases.values()
        yield from ((text, f"app/arcade/{arcade_game.id.replace('-', '_')}") for text in texts)
    for path in sorted(ROOT.glob("resources/look/arcade/*.json")):
        look = json.loads(path.read_bytes())
        yield from ((look[key], path.relative_to(ROOT).as_posix()) for key in ("won", "lost"))


def read_catalogue(path: Path) -> dict[str, str]:
    """Source → translation, for finished messages. Plural forms are joined by |."""
    found = {}
    for message in ElementTree.parse(path).iter("message"):
        translation = message.find("translation")
        forms = [form.text for form in translation.findall("numerusform") or [translation]]
        if all(forms) and not translation.get("type"):
            found[message.findtext("source")] = "|".join(forms)
    return found


def release(path: Path, compiled: Path) -> None:
    lrelease = Path(sys.executable).with_name("pyside6-lrelease")
    subprocess.run([lrelease, "-silent", "-nounfinished", path, "-qm", compiled], check=True)


def render(code: str, found: Mapping[str, str], known: Mapping[str, str]) -> bytes:
    """A Qt Linguist file. It has no line numbers, so that moving code does not change it."""
    root = ElementTree.Element("TS", version="2.1", language=code, sourcelanguage="en")
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = CONTEXT
    for source in sorted(found, key=lambda text: (found[text], text)):
        message = ElementTree.SubElement(
            context, "message", {"numerus": "yes"} if is_plural(source) else {}
        )
        ElementTree.SubElement(message, "location", filename=f"../../{found[source]}")
        ElementTree.SubElement(message, "source").text = source
        state = {} if known.get(source) else {"type": "unfinished"}
        translation = ElementTree.SubElement(message, "translation", state)
        if is_plural(source):
            for form in known.get(source, "").split("|"):
                ElementTree.SubElement(translation, "numerusform").text = form
        else:
            translation.text = known.get(source)
    ElementTree.indent(root)
    body = ElementTree.tostring(root, encoding="unicode")
    return f'<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n{body}\n'.encode()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", nargs="?", choices=TRANSLATED, default=TRANSLATED[0])
    parser.add_argument(
        "--fill", action="store_true", help="read a JSON object of translations from stdin"
    )
    arguments = parser.parse_args()
    path, found = catalogue_path(arguments.language), sources()
    known = read_catalogue(path) if path.exists() else {}
    if arguments.fill:
        try:
            given = msgspec.json.decode(sys.stdin.buffer.read(), type=dict[str, str])
        except msgspec.DecodeError as error:
            parser.error(f"stdin is not a JSON object of strings: {error}")
        for stray in given.keys() - found.keys():
            print(f"Left out, as the source has no such string: {stray}", file=sys.stderr)
        known |= given
    path.write_bytes(render(arguments.language, found, known))
    release(path, path.with_suffix(".qm"))
    missing = {source: "" for source in found if not known.get(source)}
    print(f"{path.name}: {len(found)} strings, {len(missing)} to translate", file=sys.stderr)
    if missing:
        print(json.dumps(missing, ensure_ascii=False, indent=0))
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
