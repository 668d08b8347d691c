"""The page, played in a real Chromium from file://."""

import os
import shutil
from contextlib import closing

import pytest
from playwright.sync_api import expect, sync_playwright

from app.play.game import Game
from app.play.links.create import challenge_link
from app.play.links.guests import open_arrival
from app.poc.collection.library import Start
from app.poc.sharing.names import SetName
from app.store.folder import Folder
from app.ui.links.page.headless import page_of
from tests.support import LIGHTHOUSE, Clock, forge_link

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
OFFLINE = [
    *("--disable-gpu", "--disable-quic", "--no-first-run", "--disable-sync"),
    *("--disable-background-networking", "--disable-component-update"),
]
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1366, "height": 768}}
NAME, TITLE = "<b>{{ 7*7 }}</b>", "</script><i>{hp} & $&"
TAUNT = '"></style></template><!--<script>document.title="x"</script>'
DESCRIPTION = f'{LIGHTHOUSE} "><img src=x>'

pytestmark = pytest.mark.skipif(not CHROMIUM, reason="there is no Chromium on the PATH")


@pytest.fixture(scope="module")
def browser():
    root = hasattr(os, "geteuid") and os.geteuid() == 0  # for whom the sandbox cannot start
    with sync_playwright() as driver:
        yield driver.chromium.launch(
            executable_path=CHROMIUM, args=OFFLINE, chromium_sandbox=not root
        )


@pytest.fixture(scope="module")
def sender(qapp, tmp_path_factory):
    """A save whose every word looks like markup, with its page in its folder."""
    with closing(Game(Folder(tmp_path_factory.mktemp("sender")), Clock(), seed="page")) as game:
        game.emit(Start("rpg"))
        game.emit(SetName(NAME))
        link = challenge_link(game, forge_link(game, DESCRIPTION, TITLE)[0], TAUNT)
        (game.folder.path / "page.html").write_bytes(page_of(game, link))
        yield game


@pytest.fixture
def visit(browser, sender):
    """Opens the page. The test fails if it asks for anything else, or logs any error."""
    address, trouble, contexts = (sender.folder.path / "page.html").as_uri(), [], []

    def visit(**device):
        contexts.append(browser.new_context(offline=True, **device))
        page = contexts[-1].new_page()
        page.on("request", lambda each: each.url == address or trouble.append(each.url))
        page.on("console", lambda message: trouble.append(message.text))
        page.on("pageerror", trouble.append)
        page.goto(address)
        return page

    yield visit
    for context in contexts:
        context.close()
    assert trouble == []


def play_out(page, choose):
    """Plays faster than the animations, and returns the reply and the HP that the plates show."""
    for turn in range(30):
        if page.evaluate("() => isOver()"):
            break
        choose(turn % 4)
    page.keyboard.press("Shift")
    expect(page.locator("#result")).to_be_visible()
    hp = (int(page.inner_text(f"#{side}-plate .hp").split()[0]) for side in ("you", "foe"))
    return page.input_value("#reply"), tuple(hp)


def fits(page):
    return page.evaluate("""() => [...document.querySelectorAll("button, .plate, .spot, h1, a")]
        .map((each) => each.getBoundingClientRect())
        .every((box) => box.left >= 0 && box.top >= 0
            && box.right <= visualViewport.width && box.bottom <= visualViewport.height)""")


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["phone", "desktop"])
def test_it_plays_to_its_end_and_the_reply_replays_to_the_same_hp(visit, sender, device):
    page = visit(**device)

    def press(selector, place=0):
        button = page.locator(selector).nth(place)
        button.tap() if device is PHONE else button.click()

    def choose(place):
        press(".move", place) if device is PHONE else page.keyboard.press(str(place + 1))

    assert fits(page)
    press(".loaner", 1)
    assert fits(page)
    battles = []
    for tries, then in enumerate((["#rematch"], ["#change", ".loaner"], []), 1):
        code, hp = play_out(page, choose)
        guest = open_arrival(sender, code)
        battles.append(battle := guest.battle)
        assert (battle.your_hp, battle.foe_hp, guest.tries) == (*hp, tries)
        assert battle.moves == tuple(turn % 4 + 1 for turn in range(len(battle.moves)))
        assert page.inner_text("#verdict").startswith("You beat") == (battle.result == "won")
        strikes = 2 * len(battle.moves) - (battle.result == "won")
        expect(page.locator("[role=log] p", has_text=" uses ")).to_have_count(strikes)
        for selector in then:
            press(selector)
    assert len({battle.seed for battle in battles}) == 3
    assert battles[0].you == battles[1].you != battles[2].you


def test_peoples_words_stay_text(visit, sender):
    page = visit(**DESKTOP, permissions=["clipboard-read", "clipboard-write"])
    assert page.title() == f"Can you beat {TITLE}? · Gamr"
    assert page.inner_text(".sender") == f"{NAME} challenges you"
    assert page.inner_text("blockquote") == TAUNT
    assert '"><img src=x>' in page.get_attribute("[role=img]", "aria-label")
    page.keyboard.press("1")
    code, _ = play_out(page, lambda _: page.keyboard.press("1"))
    assert f"{TITLE} uses" in page.inner_text("#log")
    assert TITLE in page.inner_text("#verdict")
    assert (page.locator("script").count(), page.locator("img").count()) == (2, 0)
    page.keyboard.press("c")
    expect(page.locator("#copied")).to_contain_text("Copied")
    message = page.evaluate("() => navigator.clipboard.readText()")
    assert TITLE in message and open_arrival(sender, message) == open_arrival(sender, code)
    assert page.inner_text("#copy").startswith("Copy reply")


def test_reloading_does_not_forget_a_try_and_escape_does_not_lose_a_reply(visit, sender):
    page = visit(**DESKTOP)
    page.keyboard.press("1")
    page.reload()
    page.keyboard.press("1")
    code, _ = play_out(page, lambda _: page.keyboard.press("2"))
    assert open_arrival(sender, code).tries == 2
    page.keyboard.press("Escape")
    page.click("#last")
    expect(page.locator("#reply")).to_be_visible()
    assert page.input_value("#reply") == code


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_reduced_motion_stills_a_lunge(visit, motion, moves):
    page = visit(**DESKTOP, reduced_motion=motion)
    page.keyboard.press("1")
    moving = page.evaluate("""async () => {
        document.querySelector(".move").click();
        await null;
        return document.getAnimations()
            .some((each) => each.effect.getKeyframes().some((frame) => frame.transform));
    }""")
    assert moving == moves


def test_with_no_script_it_shows_the_card_and_says_how_to_play(visit):
    page = visit(**PHONE, java_script_enabled=False)
    assert page.is_visible("[role=img]")
    assert "Open the file in a browser" in page.inner_text("noscript p")
