"""Reads whatever is imported, be it a file, a folder or a launcher's files, into listings."""

import os
from collections.abc import Iterator, Sequence
from os.path import isdir
from pathlib import Path

from app.byog.decoding import read_bytes
from app.byog.duplicates import merge
from app.byog.fields import listing
from app.byog.formats import read_contents
from app.byog.limits import LARGEST_FOLDER, MOST_GAMES, too_large, too_many
from app.byog.model import Chosen, Contents, Progress, Reading, Skip
from app.byog.readers import steam
from app.core.errors import BadInput
from app.core.text import plain

SUFFIXES = (
    *(".json", ".jsonl", ".csv", ".tsv", ".xlsx", ".ods", ".attestation"),
    *(".acf", ".lpl", ".xml", ".dat"),
)
_IN_FOLDERS = (*SUFFIXES, "metadata.pegasus.txt", "metadata.txt", "pga.db")


def read_path(path: Path, chosen: Chosen, progress: Progress) -> Reading:
    if isdir(path):  # noqa: PTH112 - Path.is_dir raises on a very long name
        contents = _folder(path, chosen, progress)
    else:
        contents = read_contents(read_bytes(path), path.name, chosen)
    return understand(contents, plain(path.absolute().stem)[:80] or "Games", progress)


def read_launcher(launcher: str, files: Sequence[Path], progress: Progress) -> Reading:
    """One pack of all the files. Nothing in it tells where they were."""
    contents = _together(launcher, {path: path.name for path in files}, {}, progress)
    contents.pack = launcher
    return understand(contents, launcher, progress)


def understand(contents: Contents, pack: str, progress: Progress) -> Reading:
    """`pack` is its name, unless the contents have one."""
    if len(contents.entries) > MOST_GAMES:
        raise too_many()
    listings, skips = [], []
    for number, entry in enumerate(contents.entries):
        if isinstance(entry, Skip):
            skips.append(entry)
            continue
        try:
            listings.append(listing(entry))
        except BadInput as error:
            skips.append(Skip(entry.where, error))
        progress(number, len(contents.entries))
    games, merged = merge(listings)
    return Reading(contents, contents.pack or pack, games, skips + merged)


def _folder(folder: Path, chosen: Chosen, progress: Progress) -> Contents:
    if manifests := steam.manifests_in(folder):
        contents = _together(folder.name, {path: path.name for path in manifests}, {}, progress)
        contents.pack = steam.PACK
        return contents
    # Most text files beside games are not lists, so they count only where there is nothing else.
    paths = list(_walk(folder, _IN_FOLDERS, progress)) or list(_walk(folder, (".txt",), progress))
    if not paths:
        raise BadInput(
            "{name} holds no list of games, and no file of a launcher that Gamr reads.",
            name=folder.name,
        )
    names = {path: path.relative_to(folder).as_posix() for path in paths}
    return _together(folder.name, names, chosen, progress)


def _walk(folder: Path, endings: tuple[str, ...], progress: Progress) -> Iterator[Path]:
    count = 0
    for root, folders, names in os.walk(folder):
        folders[:] = sorted(each for each in folders if not each.startswith("."))
        for name in sorted(names):
            if name.lower().endswith(endings) and not name.startswith("."):
                count += 1
                yield Path(root, name)
        progress(0, 1)
        if count > MOST_GAMES:
            raise too_many()


def _together(name: str, files: dict[Path, str], chosen: Chosen, progress: Progress) -> Contents:
    """A file that cannot be read is one skip among the rest."""
    whole, size = Contents(), 0
    if len(files) > MOST_GAMES:
        raise too_many()
    for path, where in files.items():
        try:
            raw = read_bytes(path, may_be_pipe=False)  # nobody is writing to it
            size += len(raw)
            if where.startswith("appmanifest_"):
                part = steam.read_manifest(raw, where)
            else:
                part = read_contents(raw, where, chosen)
            if part.headings and part.columns["name"] is None:
                raise BadInput("It has no title column: import it alone, and pick one.")
        except BadInput as error:
            part = Contents([Skip(where, error)])
        whole.entries += part.entries
        whole.attestations += part.attestations
        progress(0, 1)
        if len(whole.entries) > MOST_GAMES:
            raise too_many()
        if size > LARGEST_FOLDER:
            raise too_large(name, LARGEST_FOLDER)
    return whole
