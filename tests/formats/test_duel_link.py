"""A duel's result link, frozen: it must always verify, and end as it did."""

from pathlib import Path

import pytest
from msgspec.structs import replace

from app.core.errors import GamrError
from app.play.duel.results import duel_link, signature_on
from app.play.links.create import last_battle, signed_link
from app.play.links.results import noting
from app.poc.results import DuelResult
from app.poc.sharing.tables import RIVALS
from app.verify.duels import record_claims
from app.verify.links import open_link
from tests.duels import Relay

SAMPLE = Path(__file__).with_name("2") / "duel-result.gamr"


def test_the_sample_replays_to_the_same_end():
    report = open_link(SAMPLE.read_text())
    duel, (battle, _) = report.result.duel, report.replay.steps()[-1]
    left = [[each.hp for each in team.conditions] for team in (battle.you, battle.foe)]
    assert [each.name for each in duel.players] == ["Ada", "Bo"]
    assert (report.won, len(duel.turns), left) == (False, 10, [[0, 0, 0], [0, 0, 138]])


def test_a_result_holds_only_as_both_players_signed_it(friend):
    ada, bo, cy = friend("a", "fps"), friend("b", "puzzle"), friend("c")
    Relay(ada, bo).finish()
    report = open_link(duel_link(ada, last_battle(ada)))
    duel, signatures, rules = report.result.duel, report.result.signatures, report.replay.rules
    assert open_link(duel_link(bo, last_battle(bo))).won != report.won
    assert noting(bo, report) == noting(cy, report) == []

    def refused(sender, record, signers, words):
        signed = tuple(signature_on(each, record_claims(rules, record)) for each in signers)
        result = DuelResult(record, (*signed, *signatures[len(signed) :]))
        with pytest.raises(GamrError, match=words):
            open_link(signed_link(sender, "result", rules.id, result=result))

    refused(ada, replace(duel, turns=(), winner=0, given_up=True), [ada], "does not hold")
    refused(ada, duel, [ada, ada], "does not hold")
    refused(cy, duel, [], "two other players")
    refused(ada, replace(duel, winner=1 - duel.winner), [ada, bo], "does not follow")
    refused(ada, replace(duel, given_up=True), [ada, bo], "does not follow")
    refused(ada, replace(duel, turns=duel.turns[:-1]), [ada, bo], "does not follow")
    refused(ada, replace(duel, players=duel.players[:1] * 2), [ada, ada], "does not follow")


def test_the_link_brings_the_duel_to_a_player_who_missed_its_end(friend):
    ada, bo = friend("a", "fps"), friend("b", "puzzle")
    relay = Relay(ada, bo).begin()
    relay.players[1].give_up()
    for seat in (1, 1, 0):
        relay.send(seat)
    assert bo.save.get(RIVALS, ada.did) is None
    (note,) = noting(bo, open_link(duel_link(ada, last_battle(ada))))
    bo.emit(note)
    relay.flow()
    assert bo.save.get(RIVALS, ada.did).lost == 1
    assert not open_link(duel_link(bo, last_battle(bo))).won
