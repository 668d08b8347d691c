"""What winning a challenge pays."""

from datetime import date

from app.poc.combat.mode import Mode
from app.poc.model.card_sources import SharedFighter
from app.poc.model.facts import Result
from app.poc.model.league import TeamBattle
from app.poc.model.state import Draft
from app.poc.model.tables import Battle
from app.poc.sharing.challenges import reward


class InChallenge(Mode[Battle], frozen=True, tag="challenge"):
    sender: str
    challenger: SharedFighter
    day: date

    def settle(self, draft: Draft, battle: Battle, result: Result) -> None:
        if result == "won":
            reward(draft, self.sender, self.day, battle.you, [(self.challenger, battle.foe)])


class InTeamChallenge(Mode[TeamBattle], frozen=True, tag="team-challenge"):
    sender: str
    challengers: tuple[SharedFighter, ...]
    day: date

    def settle(self, draft: Draft, battle: TeamBattle, result: Result) -> None:
        if result == "won":
            beaten = list(zip(self.challengers, battle.foe.members, strict=True))
            reward(draft, self.sender, self.day, battle.you.fighter, beaten)
