"""Every command and every fact that a log may hold."""

from importlib import import_module

from app.core.discovery import declared_in
from app.poc.model.engine import Command
from app.poc.model.facts import Fact
from app.poc.modes import mode_modules

# Those of the modes are found in each one's commands.py and facts.py.
_HOMES = (
    "arcade.scoring",
    "poc.model.engine",
    *("poc.collection.library", "poc.collection.growth", "poc.collection.facts"),
    "poc.collection.goals",
    "poc.combat.facts",
    *("poc.packs.commands", "poc.packs.facts"),
    *(
        "poc.sharing.originals",
        "poc.sharing.names",
        "poc.sharing.rivals",
        "poc.sharing.arrivals",
        "poc.sharing.facts",
    ),
    *("poc.classic.commands", "poc.classic.catching", "poc.classic.facts"),
    *("poc.league.team", "poc.league.commands", "poc.league.facts", "poc.league.loadouts"),
    "poc.league.effects.base",
)
_MODULES = [
    *(import_module(f"app.{home}") for home in _HOMES),
    *mode_modules("commands"),
    *mode_modules("facts"),
]

COMMANDS: dict[str, type[Command]] = {
    each.type: each for each in declared_in(_MODULES, Command) if hasattr(each, "type")
}
FACTS: tuple[type[Fact], ...] = tuple(declared_in(_MODULES, Fact))
