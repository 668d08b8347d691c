"""House rules, which a host may set because a hosted game is not scored."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace
from PySide6.QtWidgets import QGridLayout

from app.arcade.game import ArcadeGame
from app.core.wording import clock_words
from app.play.arcade.served_table import HouseRules
from app.play.options import Options
from app.ui.i18n.words import tr
from app.ui.kit.chips import Choice
from app.ui.kit.layout import Panel
from app.ui.kit.text import kicker, note, strong
from app.ui.theme.tokens import Duration

_RELAXED = Duration.BOT / 1000
_BRISK = _RELAXED / 3


def usual_rules(options: Options) -> HouseRules:
    """The bots go at the speed that the host plays at alone."""
    return HouseRules(bot_seconds=_BRISK if options.bot_speed == "brisk" else _RELAXED)


def rules_panel(
    arcade_game: ArcadeGame, rules: HouseRules, change: Callable[[HouseRules], object] | None
) -> Panel | None:
    """Chips for the host, who can `change` them, and words for a guest."""
    settings = _settings(arcade_game)
    if not settings:
        return None

    def pick(field: str, value: object) -> None:
        nonlocal rules
        rules = replace(rules, **{field: value})
        assert change, "only the host has chips"
        change(rules)

    grid = QGridLayout()
    grid.setVerticalSpacing(0 if change else 6)
    grid.setHorizontalSpacing(14)
    grid.setColumnStretch(2, 1)
    for index, (field, (name, options)) in enumerate(settings.items()):
        value = getattr(rules, field)
        if field == "bot_seconds":  # a program may set any pause
            value = _RELAXED if value >= _RELAXED else _BRISK
        grid.addWidget(note(name, wrap=False), index, 0)
        if change:
            grid.addWidget(Choice(name, options, value, partial(pick, field)), index, 1)
        else:
            grid.addWidget(strong(options.get(value, str(value))), index, 1)
    return Panel(kicker(tr("House rules")), grid, gap=4, margin=14)


def _settings(arcade_game: ArcadeGame) -> dict[str, tuple[str, dict[Any, str]]]:
    """Those that mean something in this game: a field of `HouseRules` → its name and choices."""
    settings: dict[str, tuple[str, dict[Any, str]]] = {}
    if not arcade_game.manifest.get("untimed"):
        clocks = {seconds: clock_words(seconds) for seconds in (30, 60, 120)}
        settings["turn_seconds"] = tr("Turn clock"), {**clocks, None: tr("No clock")}
    if arcade_game.engine.bots and arcade_game.players[-1] > 2:
        speeds = {_BRISK: tr("Brisk"), _RELAXED: tr("Relaxed")}
        settings["bot_seconds"] = tr("Bot speed"), speeds
    if arcade_game.engine.phrases:
        talk = {"open": tr("Anything"), "phrases": tr("Quick phrases"), "off": tr("Silence")}
        settings["talk"] = tr("Table talk"), talk
    return settings
