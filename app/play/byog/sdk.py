"""Tools for people who make manifests and games."""

import json
import re
from pathlib import Path
from string import Template

from app import assets, files
from app.byog.decoding import read_text
from app.byog.manifests import digest
from app.byog.read import read_path
from app.content.rulesets import classic
from app.core.errors import BadInput
from app.core.text import plain, searchable
from app.ledger.identity import Identity
from app.play.byog.attestations import Role, attest

_TEMPLATE = {
    "pyproject.toml": "pyproject.toml",
    "README.md": "README.md",
    "game.py": "$package/__init__.py",
    "manifest.json": "$package/manifest.json",
    "test_game.py": "tests/test_game.py",
}


def new_game(folder: Path, name: str = "") -> Path:
    """Writes a small working game package, and returns its manifest's path."""
    words = list(filter(None, map(searchable, re.split(r"[\W_]+", name or folder.name))))
    game_id, name = "-".join(words), plain(name) or " ".join(words).title()
    package = f"gamr_{'_'.join(words)}"
    if not (words and package.isascii() and len(name) <= 80):
        raise BadInput("Give the game a short name with some Latin letters or digits.")
    if classic().built_in(game_id):
        raise BadInput("{name} is built in, and no import can take its id or title.", name=name)
    values = {"id": game_id, "package": package, "name": json.dumps(name)}
    with files.writing(folder):
        if folder.exists() and any(folder.iterdir()):
            raise BadInput("{path} is not empty, so nothing was written.", path=folder)
        for source, target in _TEMPLATE.items():
            path = folder / Template(target).substitute(values)
            path.parent.mkdir(parents=True, exist_ok=True)
            text = assets.read_bytes(f"sdk/{source}.template").decode()
            path.write_bytes(Template(text).substitute(values).encode())
    return folder / package / "manifest.json"


def schema_faults(path: Path) -> list[str]:
    """Where a JSON file departs from the published schema, which is stricter than importing."""
    from jsonschema import Draft202012Validator

    if path.suffix.lower() != ".json":
        return []
    validator = Draft202012Validator(assets.read_json("schemas/manifest-1.schema.json"))
    document = json.loads(read_text(path), strict=False)
    return [
        f"{fault.json_path}: {fault.message[:160]}" for fault in validator.iter_errors(document)
    ]


def write_attestation(identity: Identity, role: Role, path: Path) -> Path:
    """Beside the manifest, so that importing their folder brings both."""
    reading = read_path(path, {}, lambda *_: None)
    if not reading.listings:
        raise BadInput("{name} holds no game to sign for.", name=path.name)
    token = attest(identity, role, [digest(each.entry.fields) for each in reading.listings])
    name = f"{path.stem}.{role}-{identity.did[-6:]}.attestation"
    target = path / name if path.is_dir() else path.with_name(name)
    with files.writing(target):
        files.write(target, f"{token}\n".encode())
    return target
