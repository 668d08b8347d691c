"""Loads all that Gamr would load only when it is needed, which a bundle can lack unnoticed."""

from importlib import import_module
from pkgutil import walk_packages

import app
from app.core.errors import GamrError

# Those with compiled code or plugins, which functions import as they run.
_LIBRARIES = ("miniaudio", "rapidfuzz", "re2", "srctools.keyvalues", "wakepy", "zxingcpp")
_PROGRAMS = ("app.__main__", "app.store.migrations.env")  # to import these is to run them


def check_install() -> int:
    modules = (each.name for each in walk_packages(app.__path__, "app."))
    for name in (*_LIBRARIES, *(each for each in modules if each not in _PROGRAMS)):
        try:
            import_module(name)
        except ImportError as error:
            raise GamrError(
                "This install cannot load {name}: {why}.", name=name, why=error
            ) from error
    print("Everything loads.")
    return 0
