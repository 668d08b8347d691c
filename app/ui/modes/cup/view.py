"""How a round of a cup is billed."""

from app.poc.model.cards import Card
from app.poc.modes.cup.bracket import next_rival, required_cup
from app.poc.modes.cup.occasion import InCup
from app.ui.base.routes import FRESH, Place
from app.ui.battle.mode_view import Billing, Home, ModeView
from app.ui.i18n.words import tr


class CupView(ModeView[InCup]):
    kind = "cup"

    def name(self) -> str:
        return tr("Cup")

    def billing(self, occasion: InCup, foe: Card) -> Billing:
        cup = required_cup(self.hub.save)
        return Billing(
            round_name(cup.won), tr(next_rival(cup).name), tr("It puts you out of the cup.")
        )

    def home(self, occasion: InCup) -> Home:
        return Home(Place.CUP, tr("Carry on"), FRESH)


def round_name(number: int) -> str:
    return (tr("Quarter-final"), tr("Semi-final"), tr("Final"))[number]
