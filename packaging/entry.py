"""Where a bundle starts."""

import os
import sys

from app.cli.main import main

if sys.platform == "linux":
    # The file manager and other programs that Gamr opens must not load the bundle's libraries.
    os.environ.pop("LD_LIBRARY_PATH", None)
    if original := os.environ.pop("LD_LIBRARY_PATH_ORIG", None):
        os.environ["LD_LIBRARY_PATH"] = original
    # A child Gamr must then find them afresh.
    os.environ["PYINSTALLER_RESET_ENVIRONMENT"] = "1"

main()
