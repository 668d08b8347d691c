"""Reply codes as a page would spell them, written from docs/formats.md."""

from app.play.links.create import challenge_link
from app.play.links.guests import invitation

DIGITS = "abcdefghijklmnopqrstuvwxyz234567"


def digits(number, width):
    return [number // 32**place % 32 for place in reversed(range(width))]


def spell(stem, tries, hp, moves, version=1):
    padded = [*moves, 0]
    pairs = [5 * padded[at] + padded[at + 1] for at in range(0, len(moves), 2)]
    body = [*stem, *digits(tries, 2), *digits(hp, 2), *pairs]
    code = [version, *digits(len(body), 2), *body]
    number = sum(digit * 32**place for place, digit in enumerate(reversed(code)))
    return "gamr://g/" + "".join(DIGITS[each] for each in code + digits(number % 1_048_573, 4))


def play_as_guest(game, card_id, loan=0, tries=1, move=2):
    """The arguments of `spell`, and the HP that the guest and the card end with."""
    bout = invitation(game, challenge_link(game, card_id)).bouts[loan]
    you, foe, moves = bout.loan.you.stats.hp, bout.loan.foe.stats.hp, []
    for turn in bout.seeds[(tries - 1) % len(bout.seeds)]:
        moves.append(move)
        foe = max(0, foe - turn.moves[move - 1].damage)
        you = max(0, you - turn.reply.damage) if foe else you
        if not (you and foe):
            return (bout.stem, tries, you or foe, moves), (you, foe)
    raise AssertionError("the battle outran its turns")


def reply_to(game, card_id, **how):
    return spell(*play_as_guest(game, card_id, **how)[0])
