"""Writes the licences of everything in a bundle to one file."""

import platform
import sys
import sysconfig
from importlib.metadata import distribution
from pathlib import Path

from app.play.desktop.credits import dependencies

PREFACE = """\
Gamr
Copyright: Gamr maintainers
License: LicenseRef-proprietary (no licence has been chosen)

The titles of real games belong to their owners, who have not endorsed Gamr.
Gamr comes with the works below, each under its own licence. The GNU and Apache
licences that they name are at the end.

Qt and Qt for Python
Copyright: The Qt Company Ltd. and other contributors
License: LGPL-3.0-only, https://www.gnu.org/licenses/lgpl-3.0
They are unchanged, and are separate libraries in the bundle's PySide6 and
shiboken6 folders, which you may replace with your own build. Their source, with
the notices of the code that Qt itself includes, is at https://code.qt.io.

Material Design Icons
Copyright: Pictogrammers
License: Apache-2.0, https://www.apache.org/licenses/LICENSE-2.0

Simple DirectMedia Layer
Copyright: Sam Lantinga
License: Zlib, https://www.libsdl.org/license.php

PyInstaller's bootloader
Copyright: PyInstaller Development Team
License: GPL-2.0-or-later WITH Bootloader-exception"""


def _python() -> str:
    folders = [Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix)]
    file = next(file for folder in folders for file in folder.glob("LICENSE*.txt"))
    text = file.read_text(encoding="utf-8")
    return f"Python {platform.python_version()}\nLicense: PSF-2.0\n\n{text}"


def _standard_text(name: str) -> str:
    """The wheels of Qt and the icons lack their licences' terms, which lice2 has."""
    file = distribution("lice2").locate_file(f"lice2/templates/template-{name}.txt")
    terms, end, _advice = file.read_text(encoding="utf-8").partition("END OF TERMS AND CONDITIONS")
    return terms + end


def notices() -> str:
    sections = [PREFACE, _python()]
    for credit in dependencies():
        lines = [f"{credit.name} {credit.version}", credit.authors, f"License: {credit.licence}"]
        sections.append("\n".join(filter(None, lines)) + f"\n\n{credit.licence_text}")
    sections += map(_standard_text, ("lgpl", "gpl3", "apache"))  # the LGPL builds on the GPL
    return f"\n\n{'-' * 80}\n".join(section.strip() for section in sections) + "\n"


if __name__ == "__main__":
    Path(sys.argv[1]).write_text(notices(), encoding="utf-8")
