"""Telling what a file is by its contents, and refusing what is no list of games."""

import re

from app.byog.decoding import decode
from app.byog.model import Chosen, Contents
from app.byog.readers import (
    csv_lists,
    json_lists,
    libretro,
    lutris,
    pegasus,
    retroarch,
    steam,
    workbooks,
    xml_lists,
)
from app.core.errors import BadInput, GamrError

_TOKENS = re.compile(r"(?:eyJ[\w-]++\.[\w-]++\.[\w-]++\s*+)++")
_FENCE = re.compile(r"^```\w*$", re.MULTILINE)
_JSON = re.compile(r'\{\s*["}]|\[\s*(?:[\[{"]|\]\s*\Z|\d+\s*(?:,|\]\s*\Z))')
_MARKUP = re.compile(r"<[?!]|<[A-Za-z][\w:.-]*(?:/?>\s*(?:<|\Z)|\s+[\w:-]+=)")
_OPENING = 4096  # enough of a file to tell what it is


def read_contents(raw: bytes, name: str, chosen: Chosen) -> Contents:
    if raw.startswith(b"PK\x03\x04"):
        return workbooks.read(raw, name, chosen)
    if raw.startswith(b"SQLite format 3\0"):
        return lutris.read(raw, name)
    if seems := _other_kind(raw):
        raise BadInput("{name} seems to be {what}", name=name, what=seems)
    text = decode(raw, name)
    if "```" in text:
        text = _FENCE.sub("", text)  # as copied from a chat; line numbers are kept
    whole = text.strip()
    opening = whole[:_OPENING]
    if not whole:
        raise BadInput("{name} is empty.", name=name)
    if _TOKENS.fullmatch(whole):
        return Contents(attestations=[(name, token) for token in whole.split()])
    if _MARKUP.match(opening):
        return xml_lists.read(text, name)
    if steam.recognises(opening):
        return steam.read(text, name)
    if _JSON.match(opening) or name.lower().endswith(".json"):
        return json_lists.read(text, name, chosen)
    for reader in (libretro, pegasus, retroarch):
        if reader.recognises(opening):
            contents: Contents = reader.read(text, name)
            return contents
    return csv_lists.read(text, name, chosen)


def _other_kind(raw: bytes) -> GamrError | None:
    """What a file that is not text seems to be, and what to do about it."""
    if raw.startswith(b"\xd0\xcf\x11\xe0"):
        return GamrError("an old or locked Office file: save it as .xlsx or CSV first.")
    if raw.startswith((b"%PDF", b"{\\rtf")):
        return GamrError("a document: paste its titles into a text file, one to a line.")
    if raw.startswith((b"\x89PNG", b"\xff\xd8\xff", b"GIF8", b"RIFF")):
        return GamrError("a picture or a recording: type the titles into a text file instead.")
    if raw.startswith((b"\x1f\x8b", b"7z\xbc\xaf", b"Rar!\x1a", b"\xfd7zXZ", b"#RZIPv")):
        return GamrError("compressed: unpack it, or save it without compression, first.")
    if raw.startswith((b"\0shortcuts\0", b"\x27DV\x07", b"\x28DV\x07", b"\x29DV\x07")):
        return GamrError("one of Steam's own indexes: import the steamapps folder instead.")
    if raw.startswith(b"RARCHDB"):
        return GamrError("a RetroArch database: import a playlist (.lpl) instead.")
    if b"** This is a LiteDB file **" in raw[:100]:
        return GamrError("Playnite's database: export your library from Playnite as CSV or JSON.")
    return None
