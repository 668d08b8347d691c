"""Fuzzes a reader: python -m scripts.fuzz links|manifests --seconds 600

A finding is an input that is slow, or that raises anything but a GamrError. Whatever a reader
accepts is also played, so that an input cannot get past it and then break the rules.
"""

import argparse
import base64
import copy
import json
import sys
import tempfile
import time
import traceback
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from datetime import date
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any, NamedTuple
from urllib.parse import quote

import msgspec

from app.content.rulesets import classic, rules_for
from app.core import canonical
from app.core.errors import GamrError
from app.ledger import jws, links
from app.ledger.encoding import b64
from app.ledger.identity import Identity
from app.play.byog.import_plan import plan_import
from app.poc.collection.library import Start
from app.poc.league.team import SetTeam
from app.poc.model.engine import Begin, Command, apply
from app.poc.model.state import Memory
from app.poc.registry import read_occasion
from app.verify import entries
from app.verify.links import Challenge, open_link

ROOT = Path(__file__).resolve().parents[1]
SAMPLES = ROOT / "tests/formats/1"
SIGNER = Identity(bytes(range(32)))
SLOW_SECONDS = 2.0  # of processor time

NUMBERS = [0, 1, -1, 2, 3, 4, 5, 7, 18, 50, 51, 100, 1970, 9999, 2**31, 2**53 - 1, -(2**53) + 1]
TEXTS = [
    *("", " ", "\0", "\n", "{0}", "{x}", "%s", "<b>", '"', "\\", "../x", "#", "=1", "(a+)+$", "["),
    *("\ud800", "\u202e", "İ", "ß", "²", "٣", "①", "🎮", "e\u0301" * 50, "a" * 5000, "9" * 5000),
    *("0001-01-01", "9999-12-31", "2027-02-30", "1e999", "NaN", "PEGI 18", "doom", "fps", "lost"),
    *("classic-1", "league-1", "dex", "forge", "import", "gauntlet", "team", SIGNER.did),
]
KEYS = [
    *("level", "stage", "training", "set_bonus", "generation", "verified", "id", "name", "games"),
    *("year", "rating", "original", "keywords", "emblem", "minPlayers", "moveFormat", "$ref"),
    *("type", "pattern", "properties", "items", "enum", "anyOf", "required", "$schema", "$id"),
]
SHAPES = [None, True, False, [], {}, [[]], [None], {"": {}}, 0.5, 1e308, 2**64]
IMPORTED = {"from": "import", "game": {"id": "import-" + "0" * 20, "name": "Moth", "genre": "rpg"}}
SCRAPS = [b"\0", b'"', b",", b";", b"\t", b"\r", b"\n", b"\xff\xfe", b"\xef\xbb\xbf", b"%25", b"&#"]
ENCODINGS = ["utf-8"] * 12 + ["utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252", "shift_jis"]


class Trial(NamedTuple):
    input: bytes
    run: Callable[[], None]


class Finding(NamedTuple):
    what: str
    input: bytes


def mangle(random: Random, data: bytes) -> bytes:
    for _ in range(random.randint(1, 3)):
        start = random.randrange(len(data) + 1)
        end = start + random.choice([0, 1, 1, 1, 5, 50, len(data)])
        text = random.choice(TEXTS).encode(errors="surrogatepass")
        again = data[start:end][:200] * random.choice([2, 300])
        new = random.choice([b"", random.randbytes(1), random.choice(SCRAPS), text, again])
        data = data[:start] + new + data[end:]
    return data


def mutate(random: Random, document: Any, donors: list[Any]) -> Any:
    """Changes a few values anywhere in a JSON document, mostly to others of their own type."""
    root = [copy.deepcopy(document)]
    for _ in range(random.choice([1, 1, 1, 2, 4])):
        parent, key = random.choice(list(_places(root)))
        old = parent[key]
        donor, at = random.choice(list(_places([random.choice(donors)])))
        new = copy.deepcopy(
            random.choice([donor[at], *map(random.choice, (NUMBERS, TEXTS, SHAPES))])
        )
        if random.random() < 0.25:
            parent[key] = new
        elif isinstance(old, dict) and "from" in old and random.random() < 0.5:
            parent[key] = mutate(random, IMPORTED, donors)
        elif isinstance(old, dict) and old and random.random() < 0.3:
            del old[random.choice(list(old))]
        elif isinstance(old, dict):
            old[random.choice(KEYS)] = new
        elif isinstance(old, list):
            parent[key] = random.choice([old[1:], old[:-1], old[::-1], old * 2, [*old, new]])
        elif isinstance(old, int):
            parent[key] = random.choice([old + 1, old - 1, random.choice(NUMBERS)])
        elif isinstance(old, str):
            text = random.choice(TEXTS)
            parent[key] = random.choice([text, old + text, old[: len(old) // 2], old.upper()])
    return root[0]


def _places(node: Any) -> Iterator[tuple[Any, Any]]:
    if isinstance(node, dict | list):
        for key in node if isinstance(node, dict) else range(len(node)):
            yield node, key
            yield from _places(node[key])


def _signed(kind: jws.Kind, claims: Any) -> str:
    """Signs even what our own writer would refuse, as a stranger's could."""
    try:
        payload = canonical.dumps(claims)
    except (ValueError, GamrError):
        payload = json.dumps(claims, separators=(",", ":"), sort_keys=True).encode()
    signed = f"{jws.header(kind)}.{b64(payload)}"
    return f"{signed}.{b64(SIGNER.sign(signed.encode()))}"


def _resign_cards(claims: Any) -> None:
    for parent, key in _places(claims):
        source = parent[key]
        if isinstance(source, dict) and source.get("from") == "forge":
            card = {name: source.get(name) for name in ("forge", "text", "title")}
            token = _signed("card", {"v": 1, "iss": SIGNER.did, **card})
            source.update(creator=SIGNER.did, signature=jws.signature_of(token))


def _player() -> Memory:
    state = Memory()
    for command in (Begin("fuzz"), Start("puzzle"), SetTeam((classic().starters[-1].id,))):
        state.commit(apply(rules_for(command, state), state, SIGNER.did, command).changes)
    return state


def _play(state: Memory, command: Command) -> None:
    """As far as the event and the rows that would be saved."""
    rules = rules_for(command, state)
    outcome = apply(rules, state, SIGNER.did, command)
    canonical.dumps(entries.write(rules.id, command, outcome.facts, False))
    for table, rows in outcome.changes.items():
        msgspec.json.decode(
            msgspec.json.encode(rows), type=dict[str, table.row | None], dec_hook=read_occasion
        )


def link_trials(random: Random, _: Path) -> Iterator[Trial]:
    real = [links.unpack(path.read_text()) for path in sorted(SAMPLES.glob("*.gamr"))]
    payloads, state = [link.claims | {"iss": SIGNER.did} for link in real], _player()

    def run(text: str) -> None:
        opened = open_link(text)
        if isinstance(opened, Challenge):
            _play(state, opened.accept(date(2027, 3, 1), random.random() < 0.5))

    while True:
        link, payload = random.choice(list(zip(real, payloads, strict=True)))
        text, how = link.text, random.random()
        if how < 0.15:
            text = random.choice([text, quote(text, safe=""), f"[{text[:40]}]({text})"])
            text = mangle(random, text.encode()).decode(errors="surrogateescape")
        elif how < 0.3:
            start, digits = text[:9], text[9:]
            packed = base64.b32decode(digits + "=" * (-len(digits) % 8), casefold=True)
            text = start + base64.b32encode(mangle(random, packed)).decode().rstrip("=")
        else:
            claims = mutate(random, payload, payloads)
            if how < 0.8:
                _resign_cards(claims)
            with suppress(links.BadLink):
                text = links.pack(link.kind, _signed(link.kind, claims))
        yield Trial(text.encode(errors="surrogateescape"), lambda text=text: run(text))


def manifest_trials(random: Random, work: Path) -> Iterator[Trial]:
    examples, state = ROOT / "examples/manifests", _player()
    documents = [
        json.loads(path.read_bytes())
        for path in (*sorted(examples.glob("*.json")), SAMPLES / "pack/manifest.json")
    ]
    # Renamed, or each would start a child process to play its engine.
    documents += [
        {**game, "id": f"other-{name}", "name": f"Other {name}"}
        for name, game in classic().arcade_manifests.items()
    ]
    rows = [line.split(",") for line in (examples / "game-list.csv").read_text().splitlines()]
    token = (SAMPLES / "pack/manifest.attestation").read_text().strip()
    vouching = jws.verify("attestation", token) | {"iss": SIGNER.did}

    def run(path: Path, data: bytes, chosen: dict[str, str]) -> None:
        path.write_bytes(data)
        if command := plan_import(classic(), state, path, chosen).command:
            _play(state, command)

    while True:
        suffix, chosen = random.choice(["json", "json", "json", "csv", "csv", "attestation"]), {}
        if suffix == "json":
            document = mutate(random, random.choice(documents), documents)
            text = json.dumps(document, ensure_ascii=random.random() < 0.5)
        elif suffix == "csv":
            table = [[random.choice([each] * 9 + TEXTS[:1]) for each in row] for row in rows]
            for _ in range(random.randint(1, 4)):
                row = random.choice(table)
                row[random.randrange(len(row))] = str(random.choice(TEXTS + NUMBERS + KEYS))
            text = "\n".join(map(random.choice(",;\t|").join, table))
            if random.random() < 0.2:
                chosen = {random.choice(KEYS): random.choice([*table[0], ""])}
        else:
            text = _signed("attestation", mutate(random, vouching, [vouching]))
        data = text.encode(random.choice(ENCODINGS), errors="replace")
        if random.random() < 0.3:
            data = mangle(random, data)
        arguments = work / f"games.{suffix}", data, chosen
        yield Trial(data, lambda arguments=arguments: run(*arguments))


READERS = {"links": link_trials, "manifests": manifest_trials}


def fuzz(
    reader: str, seed: int, going: Iterable[object], slow: float = float("inf")
) -> tuple[Counter[str], list[Finding]]:
    """One trial for each item of `going`. Returns how they ended, and one finding of each kind."""
    endings: Counter[str] = Counter()
    findings: dict[str, Finding] = {}
    with tempfile.TemporaryDirectory() as work:
        for _, trial in zip(going, READERS[reader](Random(seed), Path(work)), strict=False):
            began, ending = time.process_time(), "accepted"
            try:
                trial.run()
            except GamrError as error:
                ending = error.template
            except Exception as error:
                frame = traceback.extract_tb(error.__traceback__)[-1]
                ending = f"{type(error).__name__} at {Path(frame.filename).name}:{frame.lineno}"
                if ending not in findings:
                    findings[ending] = Finding(traceback.format_exc(), trial.input)
            if (took := time.process_time() - began) > slow:
                findings.setdefault("slow", Finding(f"It took {took:.1f} s.", trial.input))
            endings[ending] += 1
    return endings, list(findings.values())


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reader", choices=READERS)
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument("--trials", type=int, help="stop after this many")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    end = time.monotonic() + options.seconds
    going = islice(iter(lambda: time.monotonic() < end, False), options.trials)
    endings, findings = fuzz(options.reader, options.seed, going, SLOW_SECONDS)
    for ending, times in endings.most_common():
        print(f"{times:8,} {ending}")
    for finding in findings:
        with tempfile.NamedTemporaryFile(prefix="gamr-finding-", delete=False) as file:
            file.write(finding.input)
        print(f"\nThe input is in {file.name}.\n{finding.what}")
    print(f"Trials: {endings.total():,}. Findings: {len(findings)}.")
    return bool(findings)


if __name__ == "__main__":
    sys.exit(main())
