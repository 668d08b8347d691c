"""Reads whatever is imported: a manifest, a catalog, a list, attestations, or a folder of them."""

import os
import re
from collections.abc import Mapping
from os.path import isdir
from pathlib import Path

from app.byog.csv_lists import read_list
from app.byog.decoding import read_text
from app.byog.manifests import read_manifests
from app.byog.model import MOST_GAMES, Progress, Reading, Skip, too_many
from app.core.errors import BadInput
from app.core.text import plain

SUFFIXES = (".json", ".csv", ".tsv", ".attestation")
_TOKENS = re.compile(r"(?:eyJ[\w-]++\.[\w-]++\.[\w-]++\s*+)++")
_FENCE = re.compile(r"^```\w*(?=\r?$)", re.MULTILINE)
_JSON = re.compile(r'\{|\[\s*[\[{"\]\d]')


def read_path(path: Path, chosen: Mapping[str, str], progress: Progress) -> Reading:
    if isdir(path):  # noqa: PTH112 - Path.is_dir raises on a very long name
        reading = _folder(path, chosen, progress)
    else:
        reading = read_any(read_text(path), path.name, chosen, progress)
    reading.pack = reading.pack or plain(path.absolute().stem)[:80] or "Games"
    return reading


def read_any(text: str, name: str, chosen: Mapping[str, str], progress: Progress) -> Reading:
    """The contents decide what a file is, not its name."""
    text = _FENCE.sub("", text)  # as copied from a chat; line numbers are kept
    start = text.strip()
    if not start:
        raise BadInput("{name} is empty.", name=name)
    if _TOKENS.fullmatch(start):
        return Reading(attestations=[(name, token) for token in start.split()])
    if _JSON.match(start) or name.lower().endswith(".json"):
        return read_manifests(text, name, progress)
    return read_list(text, name, chosen, progress)


def _folder(folder: Path, chosen: Mapping[str, str], progress: Progress) -> Reading:
    whole, paths = Reading(), []
    for root, folders, names in os.walk(folder):
        folders[:] = sorted(each for each in folders if not each.startswith("."))
        paths += [
            Path(root, each)
            for each in sorted(names)
            if each.lower().endswith(SUFFIXES) and not each.startswith(".")
        ]
        progress(0, 1)
        if len(paths) > MOST_GAMES:
            raise too_many()
    if not paths:
        raise BadInput("{name} holds no .json, .csv or .tsv files.", name=folder.name)
    for number, path in enumerate(paths):
        name = path.relative_to(folder).as_posix()
        try:
            part = read_any(
                read_text(path), name, chosen, lambda *_, done=number: progress(done, len(paths))
            )
        except BadInput as error:
            part = Reading(skips=[Skip(name, error)])
        whole.listings += part.listings
        whole.skips += part.skips
        whole.attestations += part.attestations
        if len(whole.listings) > MOST_GAMES:
            raise too_many()
    return whole
