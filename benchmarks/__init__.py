"""Measurements. docs/performance.md gives each one's method and figure."""

import app.ui  # noqa: F401 (before anything else imports Qt, as in the game)
