"""What taking an offer does to the party. Drafts, shops and events are all made of these."""

from collections.abc import Callable
from typing import Protocol

from msgspec import Struct
from msgspec.structs import replace

from app.core.errors import Refusal
from app.core.wording import Translate
from app.poc.league.moves import every_move
from app.poc.league.ruleset import LeagueRuleset
from app.poc.model.card_words import move_name, name_of
from app.poc.model.cards import Card, Rarity
from app.poc.modes.playthrough.party import FULL, Member, Party

_PER_CENT = FULL // 100


class Dealer(Protocol):
    """Fills in what data leaves to chance. None means that there is nothing to deal."""

    def perk(self, kind: str) -> str | None: ...
    def held_perk(self, *tiers: str) -> str | None: ...
    def card(self, rarity: Rarity | None) -> Card | None: ...
    def upgrade(self) -> tuple[Card, int, str] | None: ...


class Outcome(Struct, frozen=True, tag_field="kind", omit_defaults=True):
    def dealt(self, dealer: Dealer) -> "AnyOutcome | None":
        """As it is shown to the player, with every blank filled in."""
        assert isinstance(self, AnyOutcome)
        return self

    def apply(self, party: Party) -> Party:
        raise NotImplementedError

    def sentence(self, rules: LeagueRuleset, tr: Translate) -> str:
        raise NotImplementedError

    def icon(self, rules: LeagueRuleset) -> str:
        raise NotImplementedError


def _standing(change: int) -> Callable[[int], int]:
    return lambda health: max(1, health + change * _PER_CENT) if health else 0


class Heal(Outcome, frozen=True, tag="heal"):
    amount: int

    def apply(self, party: Party) -> Party:
        return party.with_health(_standing(self.amount))

    def sentence(self, rules: LeagueRuleset, tr: Translate) -> str:
        return tr("Everyone standing heals {share}% HP", share=self.amount)

    def icon(self, rules: LeagueRuleset) -> str:
        return "heart-plus"


class Hurt(Outcome, frozen=True, tag="hurt"):
    """It knocks nobody out."""

    amount: int

    def apply(self, party: Party) -> Party:
        return party.with_health(_standing(-self.amount))

    def sentence(self, rules: LeagueRuleset, tr: Translate) -> str:
        return tr("Everyone loses {share}% HP", share=self.amount)

    def icon(self, rules: LeagueRuleset) -> str:
        return "heart-broken"


class Revive(Outcome, frozen=True, tag="revive"):
    amount: int

    def apply(self, party: Party) -> Party:
        return party.with_health(lambda health: health or self.amount * _PER_CENT)

    def sentence(self, rules: LeagueRuleset, tr: Translate) -> str:
        return tr("The fallen get up with {share}% HP", share=self.amount)

    def icon(self, rules: LeagueRuleset) -> str:
        return "restore"


class Coins(Outcome, frozen=True, tag="coins"):
    amount: int

    def apply(self, party: Party) -> Party:
        return replace(party, coins=party.coins + self.amount)

    def sentence(self, rules: LeagueRuleset, tr: Translate) -> str:
        return tr("Gain {count} coin|Gain {count} coins", count=self.amount)

    def icon(self, rules: LeagueRuleset) -> str:
        return "circle-multiple"


class Levels(Outcome, frozen=True, tag="levels"):
    amount: int

    def apply(self, party: Party) -> Party:
        return replace(party, level=party.level + self.amount)

    def sentence(self, rules: LeagueRuleset, tr: Translate) -> str:
        if self.amount < 0:
            return tr("Lose {count} level|Lose {count} levels", count=-self.amount)
        return tr("Gain {count} level|Gain {count} levels", count=self.amount)

    def icon(self, rules: LeagueRuleset) -> str:
        return "chevron-double-down" if self.amount < 0 else "chevron-double-up"


class GainPerk(Outcome, frozen=True, tag="perk"):
    perk: str  # its id; in data, it may be a tier or a family to deal one from

    def dealt(self, dealer: Dealer) -> "GainPerk | None":
        perk = dealer.perk(self.perk)
        return GainPerk(perk) if perk else None

    def apply(self, party: Party) -> Party:
        return replace(party, perks=(*party.without(self.perk).perks, self.perk))

    def sentence(self, rules: LeagueRuleset, tr: Translate) -> str:
        perk = rules.perks[self.perk]
        if perk.tier == "glitch":
            return tr("Catch a glitch: {name}", name=tr(perk.name))
        return tr("Gain {name}", name=tr(perk.name))

    def icon(self, rules: LeagueRuleset) -> str:
        return rules.perks[self.perk].icon


class LosePerk(Outcome, frozen=True, tag="lose"):
    perk: str  # its id; in data, the tier to take one from

    def dealt(self, dealer: Dealer) -> "LosePerk | None":
        perk = dealer.held_perk(self.perk)
        return LosePerk(perk) if perk else None

    def apply(self, party: Party) -> Party:
        return party.without(self.perk)

    def sentence(self, rules: LeagueRuleset, tr: Translate) -> str:
        return tr("Lose {name}", name=tr(rules.perks[self.perk].name))

    def icon(self, rules: LeagueRuleset) -> str:
        return "close-circle"


class Recruit(Outcome, frozen=True, tag="recruit"):
    rarity: Rarity | None = None
    card: Card | None = None
    stage: int = 1
    hp: int = 100  # as a percentage

    def dealt(self, dealer: Dealer) -> "Recruit | None":
        card = self.card or dealer.card(self.rarity)
        return replace(self, card=card) if card else None

    def apply(self, party: Party) -> Party:
        assert self.card, "it has been dealt"
        joining = Member(self.card, self.stage, health=self.hp * _PER_CENT)
        return replace(party, members=(*party.members, joining))

    def sentence(self, rules: LeagueRuleset, tr: Translate) -> str:
        assert self.card, "it has been dealt"
        return tr("{name} joins, with {share}% HP", name=name_of(self.card, tr), share=self.hp)

    def icon(self, rules: LeagueRuleset) -> str:
        return "account-plus"


class UpgradeMove(Outcome, frozen=True, tag="upgrade"):
    card: Card | None = None
    move: int = 0
    upgrade: str = ""

    def dealt(self, dealer: Dealer) -> "UpgradeMove | None":
        found = dealer.upgrade()
        return UpgradeMove(*found) if found else None

    def apply(self, party: Party) -> Party:
        assert self.card, "it has been dealt"
        place, members = party.place_of(self.card.id), list(party.members)
        if place is None:
            raise Refusal("{name} has left the party.", name=self.card.name)
        upgrades = (*members[place].upgrades, (self.move, self.upgrade))
        members[place] = replace(members[place], upgrades=upgrades)
        return replace(party, members=tuple(members))

    def move_name(self, rules: LeagueRuleset, tr: Translate) -> str:
        assert self.card, "it has been dealt"
        return move_name(every_move(rules, self.card)[self.move - 1].name, tr)

    def sentence(self, rules: LeagueRuleset, tr: Translate) -> str:
        assert self.card, "it has been dealt"
        return tr(
            "{move}, of {name}, becomes {upgrade}",
            move=self.move_name(rules, tr),
            name=name_of(self.card, tr),
            upgrade=tr(rules.league.upgrades[self.upgrade].name),
        )

    def icon(self, rules: LeagueRuleset) -> str:
        return "arrow-up-bold-hexagon-outline"


class Fight(Outcome, frozen=True, tag="fight"):
    """The run sees to the battle itself."""

    def apply(self, party: Party) -> Party:
        return party

    def sentence(self, rules: LeagueRuleset, tr: Translate) -> str:
        return tr("Fight an elite, for an elite's rewards")

    def icon(self, rules: LeagueRuleset) -> str:
        return "sword-cross"


AnyOutcome = (
    Heal | Hurt | Revive | Coins | Levels | GainPerk | LosePerk | Recruit | UpgradeMove | Fight
)


class Offer(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    do: tuple[AnyOutcome, ...]
    label: str = ""
    price: int = 0
    chance: int = 100  # that `do` happens, and not `otherwise`
    otherwise: tuple[AnyOutcome, ...] = ()

    @property
    def outcomes(self) -> tuple[AnyOutcome, ...]:
        return *self.do, *self.otherwise

    @property
    def recruit(self) -> Card | None:
        return next((each.card for each in self.outcomes if isinstance(each, Recruit)), None)


SOLD = Offer(())  # keeps a place in a shop, so that buying renumbers nothing
