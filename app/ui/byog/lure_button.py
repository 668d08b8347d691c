"""The button that buys a pack's lure."""

from app.poc.modes.hunt.commands import SetPackLure
from app.ui.base.hub import Hub
from app.ui.i18n.words import tr
from app.ui.kit.buttons import Button


def lure_button(hub: Hub, pack_id: str) -> Button | None:
    terms, command = hub.rules.packs, SetPackLure(pack_id)
    if terms is None:
        return None

    def buy() -> None:
        if outcome := hub.act(command):
            hub.sound("coin")
            hub.toast(outcome.facts[0].sentence(tr), "hook")

    words = tr("Lure for {hunts} hunts · {cost} gold", hunts=terms.lure.hunts, cost=terms.lure.cost)
    button = Button(words, buy, icon="hook")
    button.bar(hub.why_not(command))
    return button
