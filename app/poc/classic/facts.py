"""What can happen around a Classic battle."""

from app.core.wording import Translate
from app.poc.combat.facts import announced
from app.poc.model.facts import Fact
from app.poc.model.stats import Combatant


class BattleBegan(Fact, frozen=True, tag="battle-began"):
    seed: str
    you: Combatant
    foe: Combatant

    def sentence(self, tr: Translate) -> str:
        faces = tr(
            "{you} (level {your_level}) faces {foe} (level {foe_level}).",
            you=self.you.card.name,
            your_level=self.you.level,
            foe=self.foe.card.name,
            foe_level=self.foe.level,
        )
        return announced(faces, self.foe.card, tr)


class Skipped(Fact, frozen=True, tag="skipped"):
    name: str

    def sentence(self, tr: Translate) -> str:
        return tr("You let {name} go.", name=self.name)
