"""What a challenge pays, and how it goes on the score."""

from datetime import date

from app.poc.combat.mode import Mode
from app.poc.model.card_sources import SharedFighter
from app.poc.model.facts import Result
from app.poc.model.league import TeamBattle
from app.poc.model.state import Draft
from app.poc.model.tables import Battle
from app.poc.sharing.challenges import reward, star_of
from app.poc.sharing.rivals import score_attack


class InChallenge(Mode[Battle], frozen=True, tag="challenge"):
    sender: str
    challenger: SharedFighter
    day: date
    challenge: str = ""  # its id; release 1 counted no tries
    borrowed: bool = False

    def settle(self, draft: Draft, battle: Battle, result: Result) -> None:
        if result == "won":
            winner = None if self.borrowed else battle.you
            reward(draft, self.sender, self.day, winner, [(self.challenger, battle.foe)])
        if self.challenge:
            names = battle.you.card.name, battle.foe.card.name
            score_attack(draft, self.sender, self.challenge, self.day, names, result == "won")


class InTeamChallenge(Mode[TeamBattle], frozen=True, tag="team-challenge"):
    sender: str
    challengers: tuple[SharedFighter, ...]
    day: date
    challenge: str = ""  # its id; release 1 counted no tries

    def settle(self, draft: Draft, battle: TeamBattle, result: Result) -> None:
        if result == "won":
            beaten = list(zip(self.challengers, battle.foe.members, strict=True))
            reward(draft, self.sender, self.day, battle.you.fighter, beaten)
        if self.challenge:
            names = battle.you.members[0].card.name, star_of(battle.foe.members).card.name
            score_attack(draft, self.sender, self.challenge, self.day, names, result == "won")
