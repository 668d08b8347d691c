"""How an expedition is billed, and its cases."""

from collections.abc import Sequence
from functools import partial

from app.content.rulesets import league_ruleset
from app.poc.model.cards import Card, Fighter
from app.poc.model.facts import Fact
from app.poc.model.league import Match
from app.poc.modes.expedition.chances import catch_chance, escape_chance
from app.poc.modes.expedition.commands import Throw
from app.poc.modes.expedition.facts import Thrown
from app.poc.modes.expedition.occasion import OnExpedition
from app.ui.base.routes import FRESH, Place
from app.ui.battle.arena import Arena
from app.ui.battle.mode_view import Action, Billing, Home, ModeView, wild_caption
from app.ui.i18n.words import tr
from app.ui.kit.motion import Beat

_CASE_KEYS = "QWE"


class ExpeditionView(ModeView[OnExpedition]):
    kind = "expedition"
    heralds = True

    def name(self) -> str:
        return tr("Expedition")

    def billing(self, occasion: OnExpedition, foe: Card) -> Billing:
        return Billing(tr("Expedition"), wild_caption(self.hub, foe))

    def home(self, occasion: OnExpedition) -> Home:
        return Home(Place.LEAGUE, tr("Carry on"), FRESH)

    def actions(self, occasion: OnExpedition, match: Match) -> list[Action]:
        rules, held, throws = league_ruleset(match.ruleset), self.hub.game.player.cases, []
        for case, key in zip(rules.league.cases, _CASE_KEYS, strict=True):
            chance = catch_chance(rules, match.battle.foe, case)
            about = tr(
                "{chance}% to catch it. If that fails, {escape}% that it escapes. Low HP, a "
                "burn or a lowered stat helps.",
                chance=chance,
                escape=escape_chance(rules, occasion),
            )
            words = f"{tr(case.name)} ×{held.get(case.id, 0)} · {chance}%"
            throws.append(Action(words, about, key, partial(Throw, case.id)))
        return throws

    def catch_of(self, match: Match, facts: Sequence[Fact]) -> Fighter | None:
        caught = any(isinstance(fact, Thrown) and fact.caught for fact in facts)
        return self.hub.save.fighter(match.battle.foe.fighter.card.id) if caught else None

    def act_out(self, arena: Arena, fact: Fact) -> list[Beat]:
        assert isinstance(fact, Thrown), "it is the only fact of its own on the table"
        return arena.throw(gone=fact.caught or fact.escaped, caught=fact.caught)
