"""A few words on where each seat stands this round, taken from what it has said."""

from collections.abc import Sequence

from app.arcade.shared_well.village.minutes import Minutes
from app.ui.i18n.words import tr


def stance(minutes: Minutes, seat: int, you: int, names: Sequence[str]) -> str:
    """Empty if it has said nothing that still holds."""
    leave = minutes.latest(seat, "grant", "limit", "deny")
    pledge, culprit = minutes.pledge(seat, minutes.now), minutes.cross_with(seat)
    if pledge is None and culprit is not None:
        return (
            tr("cross with you") if culprit == you else tr("cross with {name}", name=names[culprit])
        )
    if leave and leave.values["at"] == you and minutes.pledge(you, minutes.now) is None:
        if leave.kind == "deny":
            return tr("allows no extra")
        return tr("allows you {amount}", amount=leave.amount)
    if pledge is not None:
        return tr("promises {amount}", amount=pledge)
    if need := minutes.latest(seat, "need"):
        return tr("needs {amount}", amount=need.amount)
    return tr("behaving") if minutes.curbed(seat) else ""
