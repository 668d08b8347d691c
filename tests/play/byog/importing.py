import json

from msgspec.structs import replace

from app.play.byog.import_plan import plan_import
from app.poc.model.state import Draft
from app.poc.model.tables import PLAYER, PLAYER_KEY
from app.poc.modes.hunt.wild import next_wild


def plan(game, path):
    return plan_import(game.rules, game.save, path)


def do_import(game, path):
    planned = plan(game, path)
    if planned.command:
        game.emit(planned.command)
    return planned


def write(path, games):
    path.write_text(json.dumps({"games": games}))
    return path


def wilds(game, hunts):
    draft = Draft(game.rules, game.save, game.did)
    for number in range(game.rules.hunt.guided, game.rules.hunt.guided + hunts):
        draft.put(PLAYER, PLAYER_KEY, replace(game.player, hunts=number))
        yield next_wild(game.rules, draft)
