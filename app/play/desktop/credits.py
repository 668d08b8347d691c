"""What Gamr is built on, read from the metadata of the installed packages."""

import re
from contextlib import suppress
from email.utils import getaddresses
from importlib.metadata import Distribution, PackageNotFoundError, distribution

import msgspec
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

_LICENCE_FILE = re.compile(r"LICEN[CS]E|COPYING|NOTICE", re.IGNORECASE)
_COPYRIGHT = re.compile(r"^Copyright .*\d{4}.*", re.MULTILINE)


class Credit(msgspec.Struct, frozen=True):
    """`licence` and `authors` are empty when a package does not give them."""

    name: str
    version: str
    licence: str
    authors: str
    licence_text: str

    @property
    def is_typeface(self) -> bool:
        return self.name.startswith("fontpkg-")


def dependencies(root: str = "gamr") -> list[Credit]:
    """Every installed package that `root` needs, however indirectly, by name."""
    found: dict[str, Distribution] = {}
    waiting, seen = [(root, "")], set()
    while waiting:
        name, extra = wanted = waiting.pop()
        if wanted in seen:
            continue
        seen.add(wanted)
        with suppress(PackageNotFoundError):
            found[name] = distribution(name)
            for need in map(Requirement, found[name].requires or []):
                if need.marker is None or need.marker.evaluate({"extra": extra}):
                    waiting += [(canonicalize_name(need.name), more) for more in ("", *need.extras)]
    return [_credit(found[name]) for name in sorted(found) if name != root]


def _credit(package: Distribution) -> Credit:
    text = "\n\n".join(
        file.read_binary().decode(errors="replace").replace("\r\n", "\n").strip()
        for file in package.files or []
        if file.parts[0].endswith(".dist-info") and _LICENCE_FILE.match(file.name)
    )
    authors = _authors(package) or next(iter(_COPYRIGHT.findall(text)), "").strip()
    licence = _licence(package) or text.partition("\n")[0].strip()
    return Credit(package.name, package.version, licence, authors, text)


def _fields(package: Distribution, *names: str) -> list[str]:
    return [value for name in names for value in package.metadata.get_all(name) or [] if value]


def _licence(package: Distribution) -> str:
    # Older packages name it in a classifier, and some paste its whole text into `License`.
    named = [text for text in _fields(package, "License-Expression", "License") if "\n" not in text]
    classified = [
        text.rpartition(" :: ")[2]
        for text in _fields(package, "Classifier")
        if text.startswith("License ::")
    ]
    return named[0] if named else ", ".join(classified)


def _authors(package: Distribution) -> str:
    addressed = [name for name, _ in getaddresses(_fields(package, "Author-email")) if name]
    return ", ".join(_fields(package, "Author") or addressed)
