"""A ruleset's files, laid over those of the ruleset that it inherits."""

from typing import Any

import msgspec

from app import assets

FOLDER = assets.ROOT / "rulesets"


def document(name: str, part: str = "") -> dict[str, Any]:
    """`NAME.json`, or `NAME.PART.json`. A version that changes nothing in a part needs no file."""
    main = _read(name)
    parent = main.pop("inherits", None)
    own = _read(f"{name}.{part}") if part else main
    return laid_over(document(parent, part), own) if parent else own


def arcade_manifests(name: str) -> dict[str, Any]:
    """By id. A catalog lists its `games`, or `changes` those of the one that it inherits."""
    catalog = assets.read_json(f"arcade/{name}.json")
    if parent := catalog.get("inherits"):
        return laid_over(arcade_manifests(parent), catalog["changes"])
    return {game["id"]: game for game in catalog["games"]}


def _read(stem: str) -> dict[str, Any]:
    path = FOLDER / f"{stem}.json"
    return msgspec.json.decode(path.read_bytes(), type=dict[str, Any]) if path.exists() else {}


def laid_over(old: dict[str, Any], new: dict[str, Any]) -> dict[str, Any]:
    """Objects merge, a list whose key ends in + is added to, and anything else is replaced."""
    merged = dict(old)
    for key, value in new.items():
        if key.endswith("+"):
            merged[key[:-1]] = old[key[:-1]] + value
        elif isinstance(value, dict) and isinstance(old.get(key), dict):
            merged[key] = laid_over(old[key], value)
        else:
            merged[key] = value
    return merged
