"""Finding links in text that chats, mail programs and link scanners have had their way with."""

import html
import re
from collections.abc import Iterator
from itertools import chain, pairwise
from typing import NamedTuple
from urllib.parse import unquote

MAX_TEXT_LENGTH = 1_000_000
_DEEPEST_ESCAPING = 8
_LONGER_THAN_A_WORD = 20

_INVISIBLE = re.compile(
    r"[\xad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u2069\ufe00-\ufe0f\ufeff]|<wbr ?/?>"
)
# Whatever may stand where a line was wrapped: quoting, an HTML break, a form's plus sign.
_GAP = re.compile(r"(?:[\s>|+]|<br ?/?>)++")
_SOFT_BREAK = "= "
_ENTITY = re.compile(r"&#?\w{1,16};", re.ASCII)
_PERCENT = re.compile(r"(?:% ?[0-9a-fA-F] ?[0-9a-fA-F])++")
# Quoted-printable writes = for the percent sign, and Proofpoint writes - or *.
_OTHER_PERCENT = re.compile(r"=(?=[0-9A-F]{2})|[-*](?=25|3A|2F|20|0A|0D)")
_START = re.compile(
    r"g ?a ?m ?r ?\\?:(?: ?\\?[/_]){1,3}(?: ?([a-z]) ?\\?[/_])?", re.ASCII | re.IGNORECASE
)
# One stray character with more link behind it is damage, not the link's end.
_BODY = re.compile(rf"(?:[a-zA-Z0-9 ]++|.(?=[a-zA-Z2-7]{{{_LONGER_THAN_A_WORD}}}))*+")
_STRAY = re.compile(r"[^a-zA-Z2-7 ]")


class Sighting(NamedTuple):
    """What follows one “gamr://”. It may run on into the words after the link."""

    letter: str
    pieces: list[str]  # in lower case, with ? for whatever is not base32

    @property
    def digits(self) -> str:
        return "".join(self.pieces)

    def surely_link(self, length: int) -> str:
        """The first `length` digits, less any at their end that may just be words."""
        sure = seen = 0
        for piece in self.pieces:
            if seen >= length:
                break
            seen += len(piece)
            if not sure or len(piece) >= _LONGER_THAN_A_WORD:
                sure = seen
        return self.digits[: min(sure, length)]


def mentions_link(text: str) -> bool:
    return _START.search(_unescaped(text)) is not None


def sightings(text: str) -> Iterator[Sighting]:
    """Each place in the text where a link seems to begin."""
    text = _unescaped(text)
    for start, following in pairwise(chain(_START.finditer(text), [None])):
        end = following.start() if following else len(text)
        if start and (body := _BODY.match(text, start.end(), end)):
            yield Sighting((start[1] or "").lower(), _STRAY.sub("?", body[0]).lower().split())


def _unescaped(text: str) -> str:
    text = text[:MAX_TEXT_LENGTH]
    for _ in range(_DEEPEST_ESCAPING):
        before = text
        text = _GAP.sub(" ", _INVISIBLE.sub("", text)).replace(_SOFT_BREAK, "")
        text = _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
        text = _OTHER_PERCENT.sub("%", text)
        text = _PERCENT.sub(lambda escapes: unquote(escapes[0].replace(" ", "")), text)
        if text == before:
            break
    return text
