"""What the Challenges screen shows of one rival: their cards, the battles, and the dailies."""

from collections.abc import Callable
from functools import lru_cache, partial

from app.content.rulesets import league_ruleset
from app.play.links.create import challenge_result_link, is_challenge
from app.play.links.gauntlet_text import own_clear
from app.play.replays import rebuild
from app.poc.model.tables import BATTLES, DEFENCES
from app.poc.modes.playthrough.history import daily_run
from app.poc.modes.playthrough.run import score
from app.poc.sharing.rivals import contest_of
from app.poc.sharing.tables import KeptChallenge, Meeting, Rival, RivalDaily
from app.ui.base.hub import Hub
from app.ui.battle.mode_view import watch
from app.ui.i18n.words import card_name, short_date, tr
from app.ui.kit.buttons import Button, Weight
from app.ui.kit.figures import card_figure, glyph_figure
from app.ui.kit.layout import STRETCH, Panel, Part, Rule, Tiles, column, row
from app.ui.kit.printed_table import table
from app.ui.kit.text import heading, kicker, label, note, strong
from app.ui.links.share_sheet import share_link
from app.ui.modes.challenge.arrivals import show
from app.ui.theme import fonts
from app.ui.theme.tokens import PAPER
from app.ui.widgets import shelf_box_art
from app.ui.widgets.shelf_box import poster
from app.verify.links import Challenge, Report, open_link

_opened = lru_cache(maxsize=64)(open_link)


def their_cards(hub: Hub, rival: Rival) -> list[Part]:
    tiles = [_card_tile(hub, each) for each in rival.challenges]
    return [heading(tr("Their cards")), Tiles(tiles, 290, 8, fill=False)] if tiles else []


def battles(hub: Hub, rival: Rival) -> list[Part]:
    lines = [part for each in rival.meetings for part in (Rule(), _battle_line(hub, each))]
    return [heading(tr("Battles")), Panel(*lines[1:], gap=2, margin=10)] if lines else []


def dailies(hub: Hub, rival: Rival) -> list[Part]:
    if not rival.dailies:
        return [note(tr("Swap the result links of a daily, and your runs show here side by side."))]
    headings = tr("Day"), "", tr("You"), tr("Them"), ""
    return [heading(tr("Dailies")), table(headings, (_daily_row(hub, x) for x in rival.dailies), 1)]


def remixes(hub: Hub, did: str) -> Part:
    """The player's originals that this rival holds."""
    records = hub.save.rows(DEFENCES).items()
    names = [
        card_name(hub.save.fighter(key).card) for key, each in records if did in each.remixed_by
    ]
    if not names:
        return None
    words = strong(tr("Their remixes of your cards: {names}", names=", ".join(names)), wrap=True)
    return row(glyph_figure("source-fork", 18, PAPER.good), words, grow=(0, 1))


def face_off(hub: Hub, rival: Rival) -> Part:
    """Your fighter and the last card that they sent or played, in any height that is spare."""
    links = [each.link for each in rival.challenges]
    links += [each.link for each in rival.meetings if each.kind == "defence"]
    match _opened(links[0]) if links else None:
        case Challenge(star=theirs) | Report(you=theirs) if hub.game.player.active:
            cards = hub.save.active_fighter().card, theirs.card
            return poster("blue", partial(shelf_box_art.challenge, rivals=cards))
    return None


def send_result(hub: Hub, battle: int) -> Callable[[], object] | None:
    """What offers the result link of a battle in the Record, if it has one."""
    past = hub.save.get(BATTLES, str(battle))
    if not (past and is_challenge(past)):
        return None
    make = partial(challenge_result_link, hub.game, past)
    return partial(share_link, hub, tr("Send the result back"), make)


def _open(hub: Hub, link: str) -> None:
    if opened := hub.attempt(partial(_opened, link)):
        show(hub, opened)


def _card_tile(hub: Hub, kept: KeptChallenge) -> Panel:
    challenge, contest = _opened(kept.link), contest_of(hub.save, kept.id)
    assert isinstance(challenge, Challenge), "only challenges are kept here"
    star = challenge.star
    if contest.won_at:
        status = note(tr("Beaten on try {number}", number=contest.won_at), PAPER.good)
    elif contest.tries:
        words = tr("Unbeaten after {count} try|Unbeaten after {count} tries", count=contest.tries)
        status = note(words, PAPER.bad)
    else:
        status = note(tr("Not fought yet"), PAPER.pick)
    verb = tr("Fight again") if contest.tries else tr("Fight")
    fight = Button(verb, partial(_open, hub, kept.link), icon="sword-cross", height=42)
    fight.setAccessibleName(f"{verb}: {card_name(star.card)}")
    about = column(
        kicker(tr("League team")) if challenge.in_league else None,
        strong(card_name(star.card), wrap=True),
        status,
        note(tr("“{words}”", words=challenge.taunt)) if challenge.taunt else None,
        STRETCH,
        row(fight, STRETCH),
        gap=2,
    )
    figure = column(card_figure(star.card, 104, stage=star.stage, level=star.level), STRETCH)
    return Panel(row(figure, about, gap=8, grow=(0, 1)), margin=10)


def _battle_line(hub: Hub, meeting: Meeting) -> Part:
    story = {
        ("attack", True): tr("Your {yours} beat {theirs}"),
        ("attack", False): tr("Your {yours} lost to {theirs}"),
        ("defence", True): tr("Your {yours} held off {theirs}"),
        ("defence", False): tr("Your {yours} fell to {theirs}"),
        ("duel", True): tr("You won a live duel"),
        ("duel", False): tr("You lost a live duel"),
    }[meeting.kind, meeting.won].format(yours=meeting.yours, theirs=meeting.theirs)
    tries = {
        "attack": tr("your try {number}", number=meeting.tries),
        "defence": tr("their try {number}", number=meeting.tries),
        "duel": f"{meeting.yours} – {meeting.theirs}",
    }[meeting.kind]
    yours, theirs = meeting.points
    points = [
        tr("+{points} to you", points=yours) if yours else "",
        tr("+{points} to them", points=theirs) if theirs else "",
    ]
    details = [short_date(meeting.day), tries, ", ".join(filter(None, points)) or tr("no points")]
    if meeting.taunt:
        details.append(tr("“{words}”", words=meeting.taunt))
    words = column(label(story, fonts.text(14, fonts.BOLD)), note(" · ".join(details)), gap=0)
    icon = {"attack": "sword", "defence": "shield", "duel": "sword-cross"}[meeting.kind]
    send = send_result(hub, meeting.battle)
    return row(
        glyph_figure(icon, 22, PAPER.good if meeting.won else PAPER.bad),
        words,
        Button(tr("Send"), send, Weight.QUIET, icon="share-variant", height=40) if send else None,
        Button(tr("Watch"), partial(_replay, hub, meeting), Weight.QUIET, icon="play", height=40),
        gap=6,
        grow=(0, 1),
    )


def _replay(hub: Hub, meeting: Meeting) -> None:
    past = hub.save.get(BATTLES, str(meeting.battle))
    if past is None:
        _open(hub, meeting.link)
    elif replay := hub.attempt(partial(rebuild, hub.game, past)):
        watch(hub, replay)


def _daily_row(hub: Hub, daily: RivalDaily) -> list[object]:
    own: tuple[int, ...] | None = None
    if daily.mode == "gauntlet":
        name, sign = tr("Gauntlet"), -1  # the fewer, the better
        if clear := own_clear(hub.save, daily.day):
            own = clear.rank
    else:
        name, sign = tr("Playthrough"), 1
        if (run := daily_run(hub.save, daily.day)) and run.over:
            own = (score(league_ruleset(run.ruleset), run),)
    ahead = 0 if own is None else sign * ((own > daily.figures) - (own < daily.figures))
    look = Button(tr("Compare"), partial(_open, hub, daily.link), Weight.QUIET, height=36)
    yours = _figures(own, ahead > 0) if own else note(tr("Not played"), wrap=False)
    return [short_date(daily.day), name, yours, _figures(daily.figures, ahead < 0), look]


def _figures(figures: tuple[int, ...], better: bool) -> Part:
    words = f"{figures[0]:,}"
    if figures[1:]:
        words = tr("{tries} tries, {turns} turns", tries=figures[0], turns=figures[1])
    if not better:
        return label(words, fonts.text(14), wrap=False)
    return row(glyph_figure("crown", 16, PAPER.gold_ink), strong(words, PAPER.good), gap=4)
