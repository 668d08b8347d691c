"""Tells a person at the terminal where they stand and what to type next."""

from app.cli import playthrough_output
from app.content.rulesets import league_ruleset, ruleset
from app.poc.classic.odds import odds
from app.poc.league.battle import as_it_stands
from app.poc.league.moves import moveset
from app.poc.league.quirks import quirk_of, team_passives
from app.poc.league.ruleset import LeagueRuleset
from app.poc.model import names
from app.poc.model.league import Match
from app.poc.model.ruleset import Ruleset
from app.poc.model.state import State
from app.poc.model.stats import Combatant
from app.poc.model.tables import Battle
from app.poc.modes.expedition.chances import catch_chance
from app.poc.modes.hunt.wild import live_tracks
from app.poc.modes.playthrough.history import open_run
from app.poc.text.league_moves import move_words, progress, quirk_words, statuses


def situation(rules: Ruleset, state: State) -> list[str]:
    """What is open, and what to type next."""
    player = state.player
    if player.encounter:
        return _battle(ruleset(player.encounter.ruleset), player.encounter.battle)
    if player.match:
        return _match(league_ruleset(player.match.ruleset), player.match)
    if player.offer:
        return [f"Next: “gamr catch” or “gamr skip” {player.offer.card.name}."]
    if not player.active:
        return ["Next: pick a starter with “gamr start fps”, “rpg” or “puzzle”."]
    if run := open_run(state):
        return playthrough_output.as_lines(run)
    genres = " or ".join(names.GENRE[genre] for genre in live_tracks(rules, state))
    return [f"Tracks: {genres}. Next: “gamr hunt”, or “gamr use ID” to send another fighter."]


def _battle(rules: Ruleset, battle: Battle) -> list[str]:
    chances = odds(rules.battle, battle)
    return [
        _side(battle.you, battle.your_hp),
        _side(battle.foe, battle.foe_hp),
        f"Chance to win with the quickest move (*) each turn: {names.percent(chances.win)}",
        *(
            f" {'*' if number == chances.quickest else ' '}{number}  {move.attack.name:<13} "
            f"{move.low}–{move.high} damage, hits {move.attack.accuracy}%, "
            f"finishes {names.percent(move.finish)}"
            for number, move in enumerate(chances.moves, 1)
        ),
        "Next: “gamr move 1-4” or “gamr flee”.",
    ]


def _match(rules: LeagueRuleset, match: Match) -> list[str]:
    you, lines = match.battle.you, []
    for heading, team in (("Their team:", match.battle.foe), ("Your team:", you)):
        lines.append(heading)
        for index, (member, now) in enumerate(zip(team.members, team.conditions, strict=True)):
            marks = "".join(f" [{name}]" for name, _, _ in statuses(rules, now))
            lines.append(
                f" {'*' if index == team.lead else ' '}{index + 1}  {_side(member, now.hp)}{marks}"
            )
            if team.quirks and (quirk := quirk_of(rules, member.card)):
                counter = f" ({shown})" if (shown := progress(quirk, now.counters)) else ""
                lines.append(f"       {quirk.name}{counter}: {quirk_words(rules, quirk)}")
        lines += [
            f"    {each.name}: {quirk_words(rules, each)}" for each in team_passives(rules, team)
        ]
    lines.append("Moves:")
    for index, move in enumerate(moveset(rules, you.fighter)):
        wait = f" (ready in {you.condition.waits[index]})" if you.condition.waits[index] else ""
        power = f"{names.GENRE[move.genre]}, power {move.power} · " if move.power else ""
        about = move_words(rules, as_it_stands(rules, match.battle, index + 1))
        lines.append(f"  {index + 1}  {move.name}{wait}: {power}{about}")
    if hint := _MODE_HINTS.get(match.occasion.kind):
        lines.append(hint(rules, match))
    return [*lines, "Next: “gamr move 1-4”, “gamr switch 1-3” or “gamr flee”."]


def _throws(rules: LeagueRuleset, match: Match) -> str:
    wild = match.battle.foe
    chances = (f"{case.id} {catch_chance(rules, wild, case)}%" for case in rules.league.cases)
    return f"“gamr throw CASE” catches with: {', '.join(chances)}."


_MODE_HINTS = {"expedition": _throws}


def _side(side: Combatant, hp: int) -> str:
    card = side.card
    kind = f"{names.RARITY[card.rarity]} {names.GENRE[card.genre]}"
    if card.edition:
        kind += ", Collector's Edition"
    return f"{card.name} ({kind}, level {side.level}): {hp}/{side.stats.hp} HP"
