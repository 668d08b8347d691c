"""How a duel is listed in the Record."""

from functools import partial

from app.play.duel.results import duel_link
from app.poc.model.tables import PastBattle
from app.poc.modes.duel.record import KIND
from app.ui.battle.mode_view import ModeView
from app.ui.i18n.words import tr
from app.ui.kit.buttons import Button
from app.ui.links.share_sheet import share_link


class DuelView(ModeView[None]):
    """A duel is never the save's open match, so it has no occasion."""

    kind = KIND

    def name(self) -> str:
        return tr("Duel")

    def share_button(self, past: PastBattle) -> Button | None:
        make = partial(duel_link, self.hub.game, past)
        share = partial(share_link, self.hub, tr("Share the duel"), make)
        return Button(tr("Result link"), share, icon="share-variant", height=42)
