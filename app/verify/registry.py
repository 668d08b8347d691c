"""Every command, by the type that its events carry."""

from app.arcade.scoring import FinishGame, NoteGame
from app.poc.classic.commands import Flee, Move
from app.poc.collection.growth import Evolve, Train
from app.poc.collection.library import Start, Use
from app.poc.league.commands import Choose, Forfeit, Throw
from app.poc.league.team import SetTeam
from app.poc.model.engine import Begin, Rekey
from app.poc.model.state import Command
from app.poc.modes.challenge.commands import AcceptChallenge
from app.poc.modes.challenge.teams import AcceptTeamChallenge
from app.poc.modes.cup.commands import EnterCup, FightRound, Withdraw
from app.poc.modes.expedition.commands import BuyCase, SetOut
from app.poc.modes.gauntlet.runs import FightGauntlet
from app.poc.modes.hunt.commands import Catch, Hunt, Skip
from app.poc.modes.hunt.lures import SetLure
from app.poc.packs.commands import ImportPack, RemovePack, SwitchPack, Trust
from app.poc.sharing.originals import Forge, NoteResult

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
