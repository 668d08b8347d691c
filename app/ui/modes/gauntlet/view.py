"""How a Gauntlet fight is billed."""

from app.poc.model.cards import Card
from app.poc.modes.gauntlet.occasion import InGauntlet
from app.poc.modes.gauntlet.runs import run_of
from app.ui.base.routes import Place
from app.ui.battle.mode_view import Billing, Home, ModeView
from app.ui.i18n.words import tr


class GauntletView(ModeView[InGauntlet]):
    kind = "gauntlet"

    def name(self) -> str:
        return tr("Gauntlet")

    def billing(self, occasion: InGauntlet, foe: Card) -> Billing:
        attempts = run_of(self.hub.save, occasion.day).attempts
        title = tr("Gauntlet · fight {number}", number=len(attempts))
        return Billing(title, tr("Try {attempt}", attempt=attempts[-1]))

    def home(self, occasion: InGauntlet) -> Home:
        return Home(Place.GAUNTLET, tr("Back to the Gauntlet"), occasion.day)
