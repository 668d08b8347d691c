"""Every command, by the type that its events carry."""

from app.arcade.scoring import FinishGame, NoteGame
from app.poc.challenge import AcceptChallenge
from app.poc.engine import Begin, Rekey
from app.poc.fight import Flee, Move
from app.poc.forging import Forge, NoteResult
from app.poc.gauntlet import FightGauntlet
from app.poc.growth import Evolve, Train
from app.poc.hunt import Catch, Hunt, Skip
from app.poc.league.challenge import AcceptTeamChallenge
from app.poc.league.cups import EnterCup, FightRound, Withdraw
from app.poc.league.expedition import BuyCase, SetOut
from app.poc.league.match import Choose, Forfeit, Throw
from app.poc.league.team import SetTeam
from app.poc.library import Start, Use
from app.poc.lures import SetLure
from app.poc.packs import ImportPack, RemovePack, SwitchPack, Trust
from app.poc.state import Command

COMMANDS: dict[str, type[Command]] = {
    command.type: command
    for command in (
        *(Begin, Rekey),
        *(Start, Use, Hunt, Move, Flee, Catch, Skip),
        *(Train, Evolve, SetLure, FightGauntlet),
        *(Forge, AcceptChallenge, NoteResult),
        *(SetTeam, EnterCup, FightRound, Withdraw, BuyCase, SetOut, AcceptTeamChallenge),
        *(Choose, Throw, Forfeit),
        *(FinishGame, NoteGame),
        *(ImportPack, SwitchPack, RemovePack, Trust),
    )
}
