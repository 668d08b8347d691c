import json

import pytest
from msgspec.structs import replace

from app.arcade import IllegalMove, MalformedMove
from app.core.errors import Refusal
from app.play.duel import player as player_module
from app.play.duel.player import DuelPlayer, Foul
from app.play.duel.results import duel_link, signature_on
from app.play.duel.served import Transcript
from app.play.links.create import last_battle
from app.play.replays import rebuild
from app.play.saves.verify import verify_save
from app.poc.model.card_sources import BuiltIn, Original, SharedFighter
from app.poc.model.league import WAIT
from app.poc.modes.duel.battle import evened
from app.poc.modes.duel.messages import digest_of
from app.poc.sharing.names import SetName
from app.poc.sharing.tables import RIVALS
from app.verify.duels import checked_advance, entry_claims, record_claims
from tests.duels import Relay
from tests.support import forge_link

SALT = "5a" * 16


@pytest.fixture
def games(friend):
    """Neither has a starter, so each borrows three."""
    games = friend("a"), friend("b")
    for game, name in zip(games, ("Ada", "Bo"), strict=True):
        game.emit(SetName(name))
    return games


@pytest.fixture
def relay(games):
    return Relay(*games)


def score(game, rival):
    row = game.save.get(RIVALS, rival.did)
    return row and (row.name, row.won, row.lost)


def commit_to(relay, seat, reveal):
    """A seat's program commits to whatever it likes."""
    digest = digest_of(relay.players[1 - seat].duel.id, seat, reveal)
    relay.runner.play(seat, {"do": "commit", "round": reveal["round"], "digest": digest})


def refused_by_both(relay, seat, move, words):
    """An honest server refuses the move, and so does the rival if a dishonest one lets it by."""
    rival, before = relay.players[1 - seat], relay.transcript
    rival.hear(before)
    duel, head = rival.duel, rival.game.save.head
    with pytest.raises((IllegalMove, MalformedMove), match=words):
        relay.runner.play(seat, move)
    with pytest.raises(Foul, match=words):
        rival.hear(Transcript((*before.moves, (seat, move))))
    assert (relay.transcript, rival.duel, rival.game.save.head) == (before, duel, head)
    assert relay.restart(1 - seat).duel == duel


def test_a_duel_goes_on_both_scores_once_and_replays_from_each_side(relay, games):
    ada, bo = relay.finish().players
    record = ada.duel.record
    assert record == bo.duel.record and not record.given_up
    assert any(WAIT in turn[:2] for turn in record.turns)
    assert len({seed for *_, seed in record.turns}) == len(record.turns)
    points = relay.runner.outcome.scores
    assert points[record.winner] == 1
    for player in (relay.restart(0), relay.restart(1)):
        player.hear(relay.transcript)
        replay = rebuild(player.game, last_battle(player.game))
        assert replay.battle == player.steps[-1].battle
        assert replay.battle.result == ("won" if points[player.seat] else "lost")
        assert verify_save(player.game.folder).fault is None
    assert score(*games) == ("Bo", *points) and score(*games[::-1]) == ("Ada", *points[::-1])


def test_nothing_is_revealed_until_the_rival_has_committed(relay):
    for seat in (0, 1, 0):
        relay.send(seat)
    assert relay.send(0) is None
    assert relay.players[0].rules.starters[0].id not in json.dumps(relay.transcript.moves)
    ada, bo = relay.begin().players
    ada.choose(1)
    assert set(relay.send(0)) == {"do", "round", "digest"}
    assert relay.send(0) is None
    with pytest.raises(Refusal, match="already chosen"):
        ada.choose(2)
    bo.choose(1)
    relay.send(1)
    assert relay.send(0)["choice"] == 1


def test_each_salt_changes_the_turns_rolls(relay):
    ada = relay.begin().players[0]

    def seed(*salts):
        duel = ada.duel
        reveals = [{"do": "choice", "round": 2, "salt": salt, "choice": 1} for salt in salts]
        commits = [
            {"do": "commit", "round": 2, "digest": digest_of(duel.id, seat, each)}
            for seat, each in enumerate(reveals)
        ]
        for seat, move in [*enumerate(commits), *enumerate(reveals)]:
            duel = checked_advance(ada.rules, duel, seat, move)
        return duel.seeds[-1]

    assert len({seed(SALT, SALT), seed("0" * 32, SALT), seed(SALT, "0" * 32)}) == 3


@pytest.mark.parametrize("sent", [0, 1, 2])
def test_a_choice_outlasts_a_restart(relay, sent):
    ada, bo = relay.begin().players
    ada.choose(1)
    bo.choose(2)
    relay.send(0)
    for _ in range(sent):
        relay.send(1)
    bo = relay.restart(1)
    assert not bo.must_choose and bo.choice == 2
    assert relay.flow().players[0].steps[1].battle.turns == ((1, 2),)


@pytest.mark.parametrize("change", [{"choice": 2}, {"salt": "0" * 32}])
def test_a_false_reveal_is_refused(relay, change):
    relay.begin().players[1].choose(1)
    reveal = {"do": "choice", "round": 2, "salt": SALT, "choice": 1}
    commit_to(relay, 0, reveal)
    relay.send(1)
    refused_by_both(relay, 0, reveal | change, "not what was committed to")
    relay.runner.play(0, reveal)


def test_copying_the_rivals_commitment_and_reveal_does_not_work(relay):
    relay.begin().players[1].choose(1)
    relay.runner.play(0, relay.send(1))
    refused_by_both(relay, 0, relay.send(1), "not what was committed to")


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ({"do": "choice", "round": 2, "salt": SALT, "choice": 1}, "not waiting for that"),
        ({"do": "commit", "round": 3, "digest": "0" * 64}, "not waiting for that"),
        ({"do": "sign", "signature": ""}, "not waiting for that"),
        ({"do": "commit", "round": 2, "digest": "0" * 64 + "\n"}, "not a move of a duel"),
        ({"do": "dance"}, "not a move of a duel"),
    ],
)
def test_a_move_out_of_its_place_is_refused(relay, move, words):
    refused_by_both(relay.begin(), 0, move, words)


@pytest.mark.parametrize(("choice", "words"), [(0, "Pick a move"), (5, "already fighting")])
def test_an_illegal_choice_is_refused_though_it_was_committed_to(relay, choice, words):
    bo = relay.begin().players[1]
    with pytest.raises(Refusal, match=words):
        bo.choose(choice)
    bo.choose(1)
    reveal = {"do": "choice", "round": 2, "salt": SALT, "choice": choice}
    commit_to(relay, 0, reveal)
    relay.send(1)
    refused_by_both(relay, 0, reveal, words)


DOOM = {"source": {"from": "dex", "id": "doom"}, "level": 5}


@pytest.mark.parametrize(
    ("team", "signer", "words"),
    [
        ([DOOM, DOOM], 0, "different games"),
        ([DOOM | {"level": 999}], 0, "claims level 999"),
        ([DOOM | {"stage": 3}], 0, "claims a stage"),
        ([DOOM | {"loadout": [1, 2, 3, 6]}], 0, "has not learnt"),
        ([DOOM], 1, "signature on that duel does not hold"),
    ],
)
def test_an_illegal_team_or_a_borrowed_key_is_refused(relay, games, team, signer, words):
    for seat in (0, 1, 1):
        relay.send(seat)
    proof = signature_on(games[signer], entry_claims(relay.players[1].duel.id))
    reveal = {"do": "team", "round": 0, "salt": SALT, "team": team, "proof": proof}
    commit_to(relay, 0, reveal)
    refused_by_both(relay, 0, reveal, words)
    assert relay.players[1].rival is None


def test_a_forged_card_needs_its_creators_signature(relay, games, monkeypatch):
    card = Original(games[1].did, 1, "a tidy crab who audits castles", "Crab", "A" * 86)
    team = SharedFighter(card, 5), SharedFighter(BuiltIn("doom"), 5)
    monkeypatch.setattr(player_module, "own_team", lambda _: team)
    with pytest.raises(IllegalMove, match="creator's signature"):
        relay.flow()


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"ruleset": "league-9"}, "same version"),
        ({"name": "A\nB"}, "one line"),
        ({}, "different keys"),
    ],
)
def test_a_bad_greeting_is_refused(relay, change, words):
    refused_by_both(relay, 0, relay.send(1) | change, words)


def test_the_host_cannot_change_its_commitment_after_seeing_the_reveal(relay):
    ada, bo = relay.begin().players
    ada.choose(1)
    bo.choose(1)
    for seat in (0, 1, 1):
        relay.send(seat)
    moves = list(relay.transcript.moves)
    moves[-3] = 0, moves[-3][1] | {"digest": "0" * 64}
    with pytest.raises(Foul, match="changed a move"):
        relay.restart(1).hear(Transcript(tuple(moves)))


@pytest.mark.parametrize(
    "move", [{"do": "give-up"}, {"do": "commit", "round": 2, "digest": "0" * 64}]
)
def test_the_host_cannot_move_for_the_guest(relay, move):
    relay.begin().runner.play(1, move)
    with pytest.raises(Foul, match="did not play"):
        relay.players[1].hear(relay.transcript)


def test_giving_up_while_waiting_loses(relay, games):
    bo = relay.begin().round().players[1]
    bo.choose(1)
    relay.flow()
    bo.give_up()
    assert relay.flow().runner.outcome.scores == (1, 0)
    assert (score(*games), score(*games[::-1])) == (("Bo", 1, 0), ("Ada", 0, 1))
    assert bo.duel.record.given_up and len(bo.duel.record.turns) == 1


def test_a_leaver_signs_as_they_go_so_the_winner_has_a_link(relay, games):
    ada, bo = relay.begin().players
    bo.give_up()
    for move in bo.part():
        relay.runner.play(1, move)
    ada.hear(relay.transcript)
    assert (score(*games), score(*games[::-1])) == (("Bo", 1, 0), ("Ada", 0, 1))
    assert duel_link(ada.game, last_battle(ada.game)).startswith("gamr://r/")


def test_a_result_that_is_not_signed_counts_but_has_no_link(relay, games):
    ada, bo = relay.begin().players
    bo.give_up()
    relay.send(1)
    relay.send(0)
    other = replace(ada.duel.record, winner=1)
    wrong = signature_on(bo.game, record_claims(bo.rules, other))
    refused_by_both(relay, 1, {"do": "sign", "signature": wrong}, "does not hold")
    assert score(*games) is None
    DuelPlayer(ada.game, "another table", 0)  # after a crash, the next duel settles it
    assert score(*games) == ("Bo", 1, 0)
    with pytest.raises(Refusal, match="no result link"):
        duel_link(ada.game, last_battle(ada.game))


def test_a_short_team_is_made_up_from_the_library_and_then_with_loans(friend):
    ada, bo = friend("a", "rpg"), friend("b", "puzzle")
    forged, _ = forge_link(ada)
    player = Relay(ada, bo).flow().players[0]
    teams = evened(player.rules, player.duel.teams)
    assert [[each.card.id for each in team] for team in teams] == [
        ["undertale", forged, "overwatch"],
        ["portal", "overwatch", "undertale"],
    ]
