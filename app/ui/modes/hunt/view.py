"""How a hunt is billed."""

from app.poc.model.cards import Card
from app.poc.modes.hunt.occasion import OnHunt
from app.ui.base.routes import Place
from app.ui.battle.mode_view import Billing, Home, ModeView, wild_caption
from app.ui.i18n.words import tr


class HuntView(ModeView[OnHunt]):
    kind = "hunt"

    def name(self) -> str:
        return tr("Hunt")

    def billing(self, occasion: OnHunt, foe: Card) -> Billing:
        player = self.hub.game.player
        stakes = (
            tr("Flee · ends a chain of {chain}", chain=player.chain) if player.chain > 1 else ""
        )
        return Billing(
            tr("Hunt {number:,}", number=player.hunts), wild_caption(self.hub, foe), stakes
        )

    def home(self, occasion: OnHunt) -> Home:
        return Home(Place.HUNT, tr("Back to the tracks"))
