"""Putting a finished duel in the Record, and on a rival's score."""

from collections.abc import Sequence
from datetime import date

from app.poc.collection.tallies import tally
from app.poc.combat.battle_history import record
from app.poc.combat.facts import BattleEnded
from app.poc.league.ruleset import league_of
from app.poc.league.team import LeagueCommand
from app.poc.model.card_sources import AnySource
from app.poc.model.facts import Result
from app.poc.model.state import Draft, State
from app.poc.model.tables import PastBattle
from app.poc.modes.duel.record import KIND, DuelRecord, Signature, replayed
from app.poc.sharing.rivals import put_on_score, require_new
from app.poc.sharing.tables import Meeting


class RecordDuel(LeagueCommand, frozen=True):
    """It pays no XP or gold, as two friends could arrange any result."""

    type = "duel"
    duel: DuelRecord
    ruleset: str
    today: date
    signature: Signature = ""  # the rival's, if they gave it

    def run(self, draft: Draft) -> None:
        seat = self.duel.seat_of(draft.did)
        rival, won = self.duel.players[1 - seat], self.duel.winner == seat
        require_new(draft, rival.key, self.duel.id)
        battle = replayed(league_of(draft.rules), self.duel, seat)[-1].battle
        yours, theirs = ([x.card for x in team.members] for team in (battle.you, battle.foe))
        you, foe = (", ".join(card.name for card in cards) for cards in (yours, theirs))
        result: Result = "won" if won else "lost"
        event = draft.player.events
        draft.tell(BattleEnded(result, foe, battle.round))
        past = PastBattle(KIND, you, foe, result, battle.round, event, event)
        record(draft, past, yours[0].genre)
        leads, points = (yours[0].name, theirs[0].name), (int(won), int(not won))
        meeting = Meeting("duel", self.today, *leads, won, points, battle=tally(draft, "battles"))
        put_on_score(draft, rival.key, rival.name, meeting)

    def pinned_ruleset(self, state: State) -> str | None:
        return self.ruleset

    def sources(self) -> Sequence[AnySource]:
        return [each.source for player in self.duel.players for each in player.team]
