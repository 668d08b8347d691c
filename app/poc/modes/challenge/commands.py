"""Accepting a challenge."""

from collections.abc import Sequence
from datetime import date

from app.core.rng import derive
from app.poc.classic.encounter import open_battle
from app.poc.collection.tallies import count
from app.poc.league.ruleset import league_of
from app.poc.league.team import LeagueCommand, open_match
from app.poc.model.card_sources import AnySource, SharedFighter
from app.poc.model.engine import Command
from app.poc.model.league import fresh_team
from app.poc.model.state import Draft, State
from app.poc.modes.challenge.line_up import line_up
from app.poc.modes.challenge.occasion import InChallenge, InTeamChallenge
from app.poc.modes.challenge.team_line_up import opposing_bot, team_line_up
from app.poc.sharing.rivals import challenge_id


class AcceptChallenge(Command, frozen=True):
    type = "challenge"
    sender: str
    challenger: SharedFighter
    signature: str  # the sender's, kept as the evidence behind a remix
    today: date
    full_strength: bool = False
    ruleset: str | None = None  # the link's
    counted: bool = False  # whether it is a try, and goes on the score; not in release 1
    borrowed: str | None = None  # a card on loan, in place of the active fighter

    def run(self, draft: Draft) -> None:
        you, foe = line_up(draft.rules, draft, self.challenger, self.full_strength, self.borrowed)
        seed = derive(draft.player.seed, "challenge", count(draft, "challenges"))
        challenge = challenge_id(self.signature) if self.counted else ""
        borrowed = self.borrowed is not None
        occasion = InChallenge(self.sender, self.challenger, self.today, challenge, borrowed)
        open_battle(draft, occasion, seed, you, foe)

    def pinned_ruleset(self, state: State) -> str | None:
        return self.ruleset

    def sources(self) -> Sequence[AnySource]:
        return (self.challenger.source,)


class AcceptTeamChallenge(LeagueCommand, frozen=True):
    type = "team-challenge"
    sender: str
    challengers: tuple[SharedFighter, ...]
    signature: str
    today: date
    full_strength: bool = False
    ruleset: str | None = None  # the link's
    counted: bool = False

    def run(self, draft: Draft) -> None:
        you, foe = team_line_up(league_of(draft.rules), draft, self.challengers, self.full_strength)
        seed = derive(draft.player.seed, "challenge", count(draft, "challenges"))
        challenge = challenge_id(self.signature) if self.counted else ""
        occasion = InTeamChallenge(self.sender, self.challengers, self.today, challenge)
        mind = opposing_bot(draft.rules, draft)
        open_match(draft, occasion, seed, (fresh_team(you), fresh_team(foe)), mind)

    def pinned_ruleset(self, state: State) -> str | None:
        return self.ruleset

    def sources(self) -> Sequence[AnySource]:
        return [each.source for each in self.challengers]
