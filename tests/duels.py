"""Duels without a network: two players, and the served game between them."""

from app.arcade.runner import Record, Runner
from app.play.duel.player import DuelPlayer
from app.play.duel.served import duel_game
from app.poc.league.bots import reply, swap_sides


class Relay:
    def __init__(self, *games, table="table"):
        self.runner, self.table = Runner(duel_game(), Record("duel", "", (None, None))), table
        self.players = [DuelPlayer(game, table, seat) for seat, game in enumerate(games)]

    @property
    def transcript(self):
        return self.runner.view(0)

    def send(self, seat):
        """Lets one player hear the table and make the move that is due, if there is one."""
        player = self.players[seat]
        player.hear(self.transcript)
        if move := player.due():
            self.runner.play(seat, move)
        return move

    def flow(self):
        while any([self.send(0), self.send(1)]):
            pass
        return self

    def round(self):
        for player in self.players:
            if player.must_choose:
                player.choose(hardest_hit(player))
        return self.flow()

    def begin(self):
        """Up to the first turn."""
        self.flow()
        return self if self.players[0].duel.steps else self.round()

    def finish(self):
        self.flow()
        while not self.runner.outcome:
            self.round()
        return self

    def restart(self, seat):
        self.players[seat] = DuelPlayer(self.players[seat].game, self.table, seat)
        return self.players[seat]


def hardest_hit(player):
    steps = player.steps
    return reply(player.rules, swap_sides(steps[-1].battle), "greedy") if steps else 0
