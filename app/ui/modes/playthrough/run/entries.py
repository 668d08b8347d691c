"""What the inspector beside the map says of a stop or an offer."""

from app.poc.league.battle import edge
from app.poc.league.moves import moveset
from app.poc.league.quirks import quirk_of, team_passives
from app.poc.league.ruleset import LeagueRuleset
from app.poc.model.card_words import move_name
from app.poc.model.cards import Card, Genre
from app.poc.modes.playthrough.content import content_of
from app.poc.modes.playthrough.facts import STOP_NAMES
from app.poc.modes.playthrough.maps import Stop
from app.poc.modes.playthrough.outcomes import Offer, Recruit
from app.poc.modes.playthrough.party import Party, as_team
from app.poc.modes.playthrough.progress import home_gold
from app.poc.modes.playthrough.run import boss_ahead, boss_stops, next_stops
from app.poc.modes.playthrough.tables import Run
from app.poc.text.playthrough import STOP_HINTS, outcome_details, spoils_words
from app.ui.i18n.prompts import by_device
from app.ui.i18n.words import card_name, level_name, rarity_name, tr
from app.ui.kit.figures import genre_mark
from app.ui.league.inspector import Entry, entries_for, passive_entry, perk_entry
from app.ui.theme.tokens import TableStyle

_LEARNT_BY = 2  # stops, after which how to read the map gives way to the prize


def stop_entries(rules: LeagueRuleset, style: TableStyle, party: Party, stop: Stop) -> list[Entry]:
    heading = tr(STOP_NAMES[stop.kind]) + (f" · {tr(stop.name)}" if stop.kind == "rival" else "")
    found = [Entry(heading, tr(STOP_HINTS[stop.kind]), style.words)]
    if not (stop.is_fight and (foes := stop.foes)):
        return found
    found += _matchup(rules, style, party, foes.fighter.card)
    for place, foe in enumerate(foes.members):
        if len(foes.members) == 1:
            found += entries_for(rules, style, foes, place)
            continue
        moves = ", ".join(move_name(each.name, tr) for each in moveset(rules, foe))
        about = f"{rarity_name(foe.card.rarity)} · {level_name(foe.level)} · {moves}"
        found.append(Entry(card_name(foe.card), about, style.words, genre_mark(foe.card.genre)))
        if quirk := quirk_of(rules, foe.card):
            found.append(passive_entry(rules, style, quirk, tr(quirk.name)))
    found += [perk_entry(rules, style, each) for each in team_passives(rules, foes)]
    return [*found, Entry(tr("For a win"), spoils_words(rules, party, stop, tr), style.good)]


def resting_entries(
    rules: LeagueRuleset, style: TableStyle, run: Run, lead: int, era: int
) -> list[Entry]:
    """While nothing is pointed at: dangers one step away, the boss, and what has been earned."""
    if era == run.party.era:
        stop, found = boss_ahead(rules, run), _warnings(rules, style, run, lead)
    else:
        name = tr(content_of(rules).eras[run.party.era].name)
        where = tr("Your party is in the {era} era.", era=name)
        stop, found = boss_stops(rules, run)[era], [Entry(tr("Just looking"), where, style.turn)]
    assert stop.foes, "a boss is a foe"
    boss = stop.foes.fighter.card
    ahead = tr("The boss, at stop {number}", number=stop.depth + 1)
    found += [
        Entry(tr(boss.name), f"{ahead}. {tr(boss.tagline)}", style.words, genre_mark(boss.genre))
    ]
    if rule := quirk_of(rules, boss):
        found.append(passive_entry(rules, style, rule, tr(rule.name)))
    return [*found, *_matchup(rules, style, run.party, boss), _last_word(rules, style, run)]


def _last_word(rules: LeagueRuleset, style: TableStyle, run: Run) -> Entry:
    if run.passed >= _LEARNT_BY:
        prize = tr("{gold} gold so far, XP, and one game.", gold=home_gold(rules, run))
        return Entry(tr("Yours, win or lose"), prize, style.good)
    hint = tr(
        "Point at anything, or reach it with Tab and the arrow keys, to read it here. "
        "Click a fighter, or press L, to have it lead."
    )
    hint = by_device(
        hint, tr("Move onto anything to read it here. Select a fighter to have it lead.")
    )
    return Entry("", hint, style.words)


def _warnings(rules: LeagueRuleset, style: TableStyle, run: Run, lead: int) -> list[Entry]:
    """One for each genre that is first out in a fight on offer, and beats the lead's."""
    leader, found = run.party.members[lead].card, []
    paths: dict[Genre, dict[int, Card]] = {}
    for number, stop in enumerate(next_stops(rules, run), 1):
        if stop.is_fight and stop.foes and edge(rules, leader, foe := stop.foes.fighter.card) < 0:
            paths.setdefault(foe.genre, {})[number] = foe
    for genre, foes in paths.items():
        heading = tr(
            "Bad for your lead: path {numbers}|Bad for your lead: paths {numbers}",
            count=len(foes),
            numbers=", ".join(map(str, foes)),
        )
        about = tr("Nobody in the party has the advantage.")
        if strong := _matched(rules, run.party, foes[min(foes)], 1):
            about = tr("Better to lead: {names}", names=strong)
        found.append(Entry(heading, about, style.bad, genre_mark(genre)))
    return found


def _matched(rules: LeagueRuleset, party: Party, foe: Card, wanted: int) -> str:
    """The names of those standing who have that edge over it."""
    cards = (each.card for each in party.members if each.health)
    return ", ".join(card_name(each) for each in cards if edge(rules, each, foe) == wanted)


def _matchup(rules: LeagueRuleset, style: TableStyle, party: Party, foe: Card) -> list[Entry]:
    found = []
    if strong := _matched(rules, party, foe, 1):
        found.append(Entry(tr("Strong against it"), strong, style.good))
    if weak := _matched(rules, party, foe, -1):
        found.append(Entry(tr("Weak against it"), weak, style.bad))
    return found


def offer_entries(
    rules: LeagueRuleset, style: TableStyle, party: Party, offer: Offer
) -> list[Entry]:
    found = []
    for outcome in offer.outcomes:
        if isinstance(outcome, Recruit):
            joined = as_team(rules, outcome.apply(party))
            found += entries_for(rules, style, joined, len(party.members))
        else:
            details = outcome_details(rules, party, outcome, tr)
            found.append(Entry(outcome.sentence(rules, tr), details, style.words))
    return found
