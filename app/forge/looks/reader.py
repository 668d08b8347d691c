"""Who a text is about, what they wear and hold, and where they are."""

from collections.abc import Iterable, Sequence

from app.forge.looks.look import Look
from app.forge.looks.scanner import Mention, Scan, Sense

_LONGEST_LINK = 4  # “a knight who is also a frog”
_ARTICLE_REACH = 4  # “a very small sad toaster”
_COLOUR_REACH = 3
_NOUNS: tuple[Sense, ...] = ("being", "thing", "wearer", "role", "prop", "scene")

Phrase = list[Mention]  # words for one creature: “zombie pirate cat”


def read_look(scan: Scan) -> Look:
    phrase, head = subject(scan)
    own = [each for each in phrase if each is not head or _is_role(each)]
    rest = [
        each
        for each in scan.mentions
        if each not in phrase and not _is_verb(scan, each) and not _is_pet_name(scan, each)
    ]
    roles = [each for each in rest if not _is_somebody_else(scan, each)]
    costume = (
        _first(own, "role")
        or _first(own, "costume")
        or _first(roles, "role")
        or _first((each for each in rest if not _kind(each)), "costume")
    )
    # Night falls anywhere, so any other place says more.
    scene = _first(sorted(own + rest, key=lambda each: each.value.get("scene") == "night"), "scene")
    kind = (_kind(head) or head.value.get("wearer", "person")) if head else None
    if costume == kind:
        costume = None  # a baby need not dress as one
    spare = [each for each in own if not {"costume", "colour"} & each.value.keys()]
    return Look(
        kind=kind or ("person" if costume else None),
        colour=_colour(scan, phrase),
        costume=costume,
        prop=_first(own, "prop") or _prop(spare + rest, kind, scene),
        mood=_first(scan.mentions, "mood"),
        scene=scene,
    )


def subject(scan: Scan) -> tuple[Phrase, Mention | None]:
    """The first creature named, or else the first thing; and the word that gives its kind."""
    headed = [(phrase, _head(scan, phrase)) for phrase in _phrases(scan)]
    acting = (each for each in headed if _is_acting(scan, *each))
    standing = (each for each in headed if not _is_a_place(scan, *each))
    dressed = any("costume" in each.value for each in scan.mentions)
    return next(acting, None) or next(standing, headed[0] if headed and not dressed else ([], None))


def _kind(mention: Mention) -> str | None:
    return mention.value.get("being") or mention.value.get("thing")


def _is_role(mention: Mention) -> bool:
    return "role" in mention.value or "wearer" in mention.value


def _is_plural(scan: Scan, mention: Mention) -> bool:
    key = scan.words[mention.last].key
    return key.endswith("s") and not mention.entry.endswith("s")


def _is_somebody_else(scan: Scan, role: Mention) -> bool:
    """“A dragon eats knights” or “fights the king”, but not “is the king”."""
    language = scan.language
    particular = not language.determiners.isdisjoint(_before(scan, role, 2))
    return _is_plural(scan, role) or (
        particular and language.links.isdisjoint(_before(scan, role, 3))
    )


def _first(mentions: Iterable[Mention], sense: Sense) -> str | None:
    return next((each.value[sense] for each in mentions if sense in each.value), None)


def _before(scan: Scan, mention: Mention, reach: int) -> list[str]:
    return [word.key for word in scan.words[max(0, mention.first - reach) : mention.first]]


def _after(scan: Scan, mention: Mention) -> str:
    following = scan.words[mention.last + 1 : mention.last + 2]
    return following[0].key if following and following[0].follows else ""


def _has_article(scan: Scan, mention: Mention) -> bool:
    small = [key for key in _before(scan, mention, _ARTICLE_REACH) if key in scan.language.small]
    return bool(small) and small[-1] in scan.language.articles


def _is_verb(scan: Scan, mention: Mention) -> bool:
    """“Train your dragon”, and “a robot plants trees”."""
    language = scan.language
    if language.name != "en" or not _kind(mention):
        return False
    if _is_plural(scan, mention):
        return _has_article(scan, mention)
    return mention.first == 0 and _after(scan, mention) in language.articles | language.determiners


def _is_pet_name(scan: Scan, mention: Mention) -> bool:
    """“My cat Biscuit”."""
    return "thing" in mention.value and any(
        "being" in each.value
        and each.last + 1 == mention.first
        and not scan.language.owners.isdisjoint(_before(scan, each, 1))
        for each in scan.mentions
    )


def _phrases(scan: Scan) -> list[Phrase]:
    phrases: list[Phrase] = []
    for mention in scan.mentions:
        if not (_kind(mention) or _is_role(mention)):
            continue
        if _is_verb(scan, mention) or _is_pet_name(scan, mention):
            continue
        if phrases and _joins(scan, phrases[-1][-1], mention):
            phrases[-1].append(mention)
        else:
            phrases.append([mention])
    return phrases


def _joins(scan: Scan, one: Mention, other: Mention) -> bool:
    language, between = scan.language, scan.words[one.last + 1 : other.first]
    if one.first == other.first:
        return True
    if not all(word.follows for word in (*between, scan.words[other.first])):
        return False
    if not between:
        return language.head_first or not _is_plural(scan, one)
    keys = {word.key for word in between}
    return (
        _is_role(one) != _is_role(other)
        and len(between) <= _LONGEST_LINK
        and bool(keys & language.links)
        and keys <= language.links | language.relatives | language.articles
    )


def _head(scan: Scan, phrase: Phrase) -> Mention:
    """A “pirate cat” and a “cat pirate” are cats, but a “castle guard” is no castle."""

    def rank(mention: Mention) -> int:
        if not _kind(mention):
            return 2 if "wearer" in mention.value else 1
        return 0 if {"scene", "prop"} & mention.value.keys() and not _is_role(mention) else 3

    # A list of emoji has no grammar: its first is its subject.
    in_order = scan.language.head_first or _is_emoji(phrase[0])
    return max(phrase if in_order else reversed(phrase), key=rank)


def _is_emoji(mention: Mention) -> bool:
    return not mention.entry[0].isalnum()


def _is_acting(scan: Scan, phrase: Phrase, head: Mention) -> bool:
    """A thing is the subject in “a toaster who…”, but not in “collect apples as a hedgehog”."""
    if any("thing" not in each.value or _is_role(each) for each in phrase):
        return True
    if _after(scan, phrase[-1]) in scan.language.relatives:
        return True
    moods = (each for each in scan.mentions if "mood" in each.value)
    if any(each.first == 0 and each.last + 1 == phrase[0].first for each in moods):
        return True  # “sad cloud seeks a friend”
    if not scan.language.articles:
        return not {"scene", "prop"} & head.value.keys() and phrase[0].first <= 1
    opening = scan.words[0].key in scan.language.articles and phrase[0].first <= _ARTICLE_REACH
    played = scan.language.links.intersection(_before(scan, phrase[0], _ARTICLE_REACH))
    return _has_article(scan, phrase[0]) and (opening or bool(played))


def _is_a_place(scan: Scan, phrase: Phrase, head: Mention) -> bool:
    return "scene" in head.value and not scan.language.places.isdisjoint(
        _before(scan, phrase[0], 3)
    )


def _colour(scan: Scan, phrase: Phrase) -> str | None:
    """In “a cat with a red balloon”, the cat is not red."""
    nouns = [each for each in scan.mentions if any(sense in each.value for sense in _NOUNS)]
    onward = -1 if scan.language.name in ("es", "fr") else 1
    colours = [each for each in scan.mentions if "colour" in each.value]
    # A colour that is said outright comes before the one that a crow or a lemon has anyway.
    for mention in sorted(colours, key=lambda each: bool(_kind(each))):
        near = [
            each
            for each in nouns[::onward]
            if 0 < (each.first - mention.first) * onward <= _COLOUR_REACH
        ]
        # With no noun to go with, it is the subject's, unless it is where they are: “on ice”.
        loose = scan.language.places.isdisjoint(_before(scan, mention, 2))
        if mention in phrase or (not _kind(mention) and (near[0] in phrase if near else loose)):
            return mention.value["colour"]
    return None


def _prop(mentions: Sequence[Mention], kind: str | None, scene: str | None) -> str | None:
    """A prop, or any other creature or thing, which is held in miniature."""
    for mention in mentions:
        if "prop" in mention.value:
            return mention.value["prop"]
        other = _kind(mention)
        if other and other != kind and mention.value.get("scene", "") != scene:
            return other
    return None
