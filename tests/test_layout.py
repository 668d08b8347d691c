"""import-linter checks the layers and circles. These are the rest of the layout's rules."""

from collections import Counter
from pathlib import Path

from app.core.discovery import declared_in
from app.poc.combat.mode import Mode
from app.poc.modes import MODES, mode_modules
from app.ui.battle.mode_view import ModeView

ROOT = Path(__file__).parents[1]


def test_no_folder_holds_more_than_16_files():
    sources = (path for top in ("app", "tests", "scripts") for path in (ROOT / top).rglob("*.py"))
    sizes = Counter(path.parent for path in sources)
    assert {folder: size for folder, size in sizes.items() if size > 16} == {}


def test_every_mode_is_listed_and_has_both_halves():
    for half in ("poc", "ui"):
        assert {path.parent.name for path in ROOT.glob(f"app/{half}/modes/*/__init__.py")} == set(
            MODES
        )
    occasions = declared_in(mode_modules("occasion"), Mode)
    views = declared_in(mode_modules("view", "app.ui.modes"), ModeView)
    kinds = {each.__struct_config__.tag for each in occasions} | {"duel"}  # never an open match
    assert kinds == {each.kind for each in views}
