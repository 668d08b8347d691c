"""How a duel stands, in words."""

from app.play.arcade.remote_session import State
from app.play.duel.session import DuelSession
from app.poc.league.moves import moveset
from app.poc.model.card_words import move_name
from app.poc.model.league import SWITCH, WAIT, TeamBattle
from app.ui.i18n.words import card_name, tr
from app.ui.modes.duel.rival_plate import Mood


def rivals_doing(session: DuelSession) -> tuple[str, Mood]:
    """A few words to stand under the rival's name."""
    remote, player = session.remote, session.player
    duel, theirs = player.duel, 1 - player.seat
    if theirs in duel.signatures:
        return tr("Has signed the result"), "ready"
    if remote.ending:
        return tr("Has gone"), "trouble"
    if session.cut_off:
        return tr("Dropped out") if remote.state is State.LIVE else tr("Out of reach"), "trouble"
    if session.overdue:
        if duel.phase == "committing":
            return tr("Is taking a long time"), "trouble"
        return tr("Has not signed") if duel.record else tr("Has not revealed"), "trouble"
    if duel.record:
        return tr("Is signing…"), "busy"
    battle = player.steps[-1].battle if duel.steps else None
    if battle and battle.foe.condition.hp and not battle.you.condition.hp:
        return tr("Is waiting for you"), "ready"
    return (tr("Has chosen"), "ready") if theirs in duel.digests else (tr("Is choosing…"), "busy")


def before_the_teams(session: DuelSession, name: str) -> str:
    """What stands on the bare table."""
    if session.foul or session.remote.ending:
        return tr("This duel cannot go on")
    if session.overdue and not session.player.duel.teams:
        return tr("{name} has not shown a legal team. Leaving costs you nothing.", name=name)
    return tr("The teams are on their way…")


def own_choice(session: DuelSession, battle: TeamBattle) -> str:
    """What the player has locked in."""
    choice = session.player.choice
    if choice is None:
        return ""
    if choice == WAIT:
        return tr("They are sending in a fighter.")
    if choice >= SWITCH:
        return tr("You chose {choice}.", choice=card_name(battle.you.members[choice - SWITCH].card))
    move = moveset(session.player.rules, battle.you.fighter)[choice - 1]
    return tr("You chose {choice}.", choice=move_name(move.name, tr))
