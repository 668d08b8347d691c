from app.poc.modes.playthrough.progress import required_run
from app.ui.base.routes import Place


def in_first_fight(ui):
    return ui.place is Place.MATCH and len(required_run(ui.game.save).route) == 1


def won_or_lost_a_fight(ui):
    return ui.game.player.match is None and required_run(ui.game.save).phase != "fight"
