"""What outlasts a run: ribbons, unlocks, and all that has been found."""

from msgspec.structs import replace

from app.core.errors import Refusal
from app.poc.collection.gold import pay
from app.poc.collection.library import award_xp
from app.poc.collection.tallies import count, reach, tally
from app.poc.league.ruleset import LeagueRuleset, league_of
from app.poc.model.state import Draft, State
from app.poc.model.tables import LIBRARY, TALLIES
from app.poc.modes.playthrough.content import content_of
from app.poc.modes.playthrough.facts import PartyStands, RibbonWon, RunEnded
from app.poc.modes.playthrough.history import last_run, open_run, runs_begun
from app.poc.modes.playthrough.outcomes import GainPerk
from app.poc.modes.playthrough.run import boss_ahead, here, score
from app.poc.modes.playthrough.setup import first_party, short_seed
from app.poc.modes.playthrough.tables import PLAYTHROUGHS, Run


def required_run(state: State) -> Run:
    if run := open_run(state):
        return run
    raise Refusal("You are not in a Playthrough.")


def next_seed(state: State) -> str:
    return short_seed(state.player.seed, runs_begun(state) + 1)


def highest_plus(rules: LeagueRuleset, state: State) -> int:
    """The hardest New Game+ that is open."""
    return min(tally(state, "plus-opened"), len(content_of(rules).plus))


def ribbon(state: State, card_id: str) -> int | None:
    """The highest New Game+ that a card has beaten, where 0 is the plain game."""
    worn = tally(state, f"ribbon:{card_id}")
    return worn - 1 if worn else None


def ribbons(state: State) -> dict[str, int]:
    """Every card's ribbon, by the card's id."""
    worn = (name.partition(":") for name in state.rows(TALLIES))
    return {key: tally(state, f"{kind}:{key}") - 1 for kind, _, key in worn if kind == "ribbon"}


def is_unlocked(state: State, key: str) -> bool:
    return tally(state, f"unlock:{key}") > 0


def is_found(state: State, key: str) -> bool:
    """Whether a perk, an event or a boss has turned up."""
    return tally(state, f"found:{key}") > 0


def home_gold(rules: LeagueRuleset, run: Run) -> int:
    return score(rules, run) // content_of(rules).home.score_a_gold


def keep_run(draft: Draft, run: Run) -> None:
    """Saves the run after a step, and brings the party home if that step ended it."""
    rules, party = league_of(draft.rules), run.party
    before = last_run(draft)
    if before and before.party != party:
        health = tuple(each.health for each in party.members)
        draft.tell(PartyStands(party.level, party.coins, health, party.perks))
    for key in _in_sight(rules, run):
        reach(draft, f"found:{key}", 1)
    if run.over:
        _come_home(draft, rules, run)
    draft.put(PLAYTHROUGHS, str(runs_begun(draft)), run)


def _in_sight(rules: LeagueRuleset, run: Run) -> list[str]:
    offered = (outcome for offer in run.offers for outcome in offer.outcomes)
    return [
        *run.party.perks,
        *(each.perk for each in offered if isinstance(each, GainPerk)),
        *([here(rules, run).name] if run.phase == "event" else []),
        boss_ahead(rules, run).name,
    ]


def _come_home(draft: Draft, rules: LeagueRuleset, run: Run) -> None:
    points = score(rules, run)
    assert run.phase in ("won", "lost", "abandoned")
    draft.tell(RunEnded(run.phase, run.passed, points))
    pay(draft, home_gold(rules, run), "playthrough")
    travellers = (*first_party(rules, run.setup).members, *run.party.members)
    for key in dict.fromkeys(each.card.id for each in travellers):
        if run.passed and (owned := draft.get(LIBRARY, key)):
            award_xp(draft, key, owned.level, wins=run.passed)
    reach(draft, "best-run", points)
    if run.phase == "won":
        count(draft, "playthroughs-won")
        reach(draft, "plus-opened", run.setup.plus + 1)
        for card in (each.card for each in run.party.members):
            worn = ribbon(draft, card.id)
            if worn is None or worn < run.setup.plus:
                draft.tell(RibbonWon(card.id, card.name, run.setup.plus))
                reach(draft, f"ribbon:{card.id}", run.setup.plus + 1)
            if worn is None and card.source == "dex":
                count(draft, "ribbons")


def without_keepsakes(draft: Draft, run: Run) -> None:
    draft.put(PLAYTHROUGHS, str(runs_begun(draft)), replace(run, keepsakes=()))
