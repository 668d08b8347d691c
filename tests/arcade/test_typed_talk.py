"""Lines as people type them, in English and Spanish. The meanings are model-labelled."""

import re

import pytest

from app.arcade.runner import Record, Runner, seat_bots
from app.play.arcade.catalog import built_in
from scripts.translations import ROOT, read_catalogue

LINES = {
    "shared-well": {
        "propose 5": "let's all take 5|Five each?|everyone stick to 5|5|how about 5"
        "|no one take more than 5|saquemos todos cinco|5 cada uno|¿y si sacamos 5?|play fair"
        "|truce?|let's stop fighting|tregua|what should we take?",
        "propose 4": "we should take less|no saquéis más de 4|the well is drying up",
        "promise 9": "I won't take 10, I promise|I will never take ten",
        "promise 4": "I'll take 4|I won't take more than four|prometo sacar 4|yo saco 4",
        "ask 8": "can I have 8?|I need 8|I'm taking 8|mind if I take 8|¿puedo sacar ocho?"
        "|I want to take 8|dejadme sacar 8|sorry, can I take 8?",
        "ask 10": "how much can I take?|¿cuánto puedo sacar?",
        "scold 9": "9 is too much|who took 9? greedy!|don't take 9|¡9 es demasiado!"
        "|why did you take 9?",
        "scold 10 Vesper": "Vesper, stop it|Vesper, eres una tramposa|Vesper, para",
        "threaten": "behave or else|you'll be sorry|if anyone cheats I take 10|os estoy vigilando",
        "apologise": "sorry!|my bad|lo siento|perdón",
        "praise Barnaby": "Barnaby you are the best|qué generoso eres, Barnaby|well done barnaby"
        "|Barnaby you're a legend|te quiero mucho, Barnaby",
        "allow": "go ahead|sure|adelante|vale",
        "greet": "hi all|¡hola!",
        "": "who are you to judge|what is the weather|I am not sorry|I have 3 cats"
        "|let's take 99|<b>{x}</b>|🙂",
    },
    "market-day": {
        "want bread": "I want bread|got any loaves?|bread please|I can't spare bread|quiero pan"
        "|necesito pan|give me your bread|I want bread and cloth",
        "spare apples": "I don't want apples|take my apples|too many apples|me sobran manzanas"
        "|no quiero manzanas|do you want apples?",
        "swap cloth apples": "apples for cloth?|2 apples for 1 cloth|I want cloth for my apples"
        "|te doy manzanas por tela|I want cloth, not apples|your cloth for my apples",
        "ask": "what do you want?|which do you like best|¿qué quieres?|do you like bread?"
        "|how much is bread worth to you?|¿te gusta el pan?",
        "ask-spare": "what don't you need?|what are you selling|¿qué te sobra?",
        "haggle": "too expensive|come on!|no thanks|muy caro|hazme una rebaja|meet me halfway|no",
        "deal": "deal|make me an offer|trato hecho|hazme una oferta",
        "final": "take it or leave it|última oferta",
        "praise": "thanks!|gracias",
        "": "I want silk|who won the match",
    },
    "lucky-hand": {
        "strong": "I have great dice|fold now|I'm not bluffing|llevo un trío|I have three sixes",
        "weak": "bad dice|my dice are no good|I've got nothing|qué dados tan malos",
        "dare": "you're bluffing|I don't believe you|no te creo",
        "truce": "let's check|pasemos",
        "praise": "nice one|gg|bien jugado",
        "": "lunch?|good luck|buena suerte",
    },
}


def table(game, people=1):
    arcade_game = built_in()[game]
    seats = [seat < people for seat in range(arcade_game.players[0])]
    runner = Runner(arcade_game, Record(game, "typed", seat_bots(arcade_game, "typed", seats)))
    runner.run()
    return runner


def meaning(runner, text):
    phrase = runner.engine.understand(text, runner.view(0))
    return " ".join(map(str, (phrase.cue, *phrase.values.values()))) if phrase else ""


@pytest.mark.parametrize("game", LINES)
def test_typed_lines_are_understood(game):
    runner = table(game)
    meant = {text: sense for sense, texts in LINES[game].items() for text in texts.split("|")}
    assert {text: meaning(runner, text) for text in meant} == meant


@pytest.mark.parametrize("game", LINES)
def test_quick_phrases_and_the_hints_examples_are_understood_in_both_languages(game):
    runner = table(game)
    engine, view = runner.engine, runner.view(0)
    spanish = read_catalogue(ROOT / "resources/translations/gamr_es.ts")
    for phrase in engine.quick_phrases(view):
        english = engine.phrases[phrase.cue]
        values = {key: spanish.get(value, value) for key, value in phrase.values.items()}
        for text in (english.format(**phrase.values), spanish[english].format(**values)):
            assert engine.understand(text, view) == phrase, text
    hints = engine.phrases["hint"] + spanish[engine.phrases["hint"]]
    examples = re.findall("[“«](.+?)[”»]", hints)
    assert len(examples) >= 6
    assert all(meaning(runner, text) for text in examples)


@pytest.mark.parametrize("game", LINES)
def test_a_line_that_means_nothing_gets_one_hint(game):
    runner = table(game)
    for _ in range(2):
        runner.say(0, "purple monkey")
        runner.run()
    assert sum(bool(line.phrase and line.phrase.cue == "hint") for line in runner.talk) == 2


def test_people_chatting_among_themselves_are_hinted_at_only_once():
    runner = table("shared-well", people=2)
    for seat in (0, 1, 0):
        runner.say(seat, "purple monkey")
        runner.run()
    assert sum(bool(line.phrase and line.phrase.cue == "hint") for line in runner.talk) == 1
