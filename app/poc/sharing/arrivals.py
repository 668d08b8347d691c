"""What another player's link leaves in the save, once it has verified."""

from collections.abc import Sequence
from datetime import date

from msgspec.structs import replace

from app.core.errors import Refusal
from app.poc.collection.gold import pay
from app.poc.collection.tallies import count, tally
from app.poc.model.card_sources import AnySource, Original
from app.poc.model.engine import Command
from app.poc.model.state import Draft
from app.poc.model.tables import DEFENCES, LIBRARY, LINEAGES, Defence
from app.poc.sharing.facts import Challenged, DailySeen, Fought, RemixSeen
from app.poc.sharing.fighters import card_from
from app.poc.sharing.names import clean_taunt
from app.poc.sharing.originals import defend, with_key
from app.poc.sharing.rivals import greet, put_on_score, require_new
from app.poc.sharing.tables import (
    CONTESTS,
    ORIGINS,
    RIVALS,
    Contest,
    KeptChallenge,
    Meeting,
    Origin,
    RivalDaily,
)

_CHALLENGES_KEPT, _DAILIES_KEPT = 12, 14


class Arrival(Command, frozen=True):
    rival: str
    name: str  # as the link gives it


class KeepChallenge(Arrival, frozen=True):
    """Keeps a rival's challenge, to fight now or later."""

    type = "keep-challenge"
    challenge: KeptChallenge
    cards: tuple[AnySource, ...]

    def run(self, draft: Draft) -> None:
        rival = greet(draft, self.rival, self.name)
        if not self.cards or any(each.id == self.challenge.id for each in rival.challenges):
            raise Refusal("That link has been opened before.")
        kept = (self.challenge, *rival.challenges)[:_CHALLENGES_KEPT]
        draft.put(RIVALS, self.rival, replace(rival, challenges=kept))
        cards = [card_from(draft.rules, each) for each in self.cards]
        draft.tell(Challenged(self.rival, rival.name, cards[0].name))
        for source, card in zip(self.cards, cards, strict=True):
            known = draft.get(ORIGINS, card.seed) or tally(draft, f"original:{card.seed}")
            if isinstance(source, Original) and not known:
                draft.put(ORIGINS, card.seed, Origin(source.creator, card.name))

    def sources(self) -> Sequence[AnySource]:
        return self.cards


class ReceiveResult(Arrival, frozen=True):
    """A rival's fight against the player's cards: it goes on their records, and pays a royalty."""

    type = "receive-result"
    today: date
    link: str
    seed: str
    won: bool  # the rival
    fighter: str  # the name of the card that led for them
    ids: tuple[str, ...]  # the player's cards that they met
    challenge: str
    contest: Contest  # as it stood after this fight
    scored: bool  # false for the player's original in someone else's challenge
    taunt: str = ""

    def run(self, draft: Draft) -> None:
        owned = [fighter.card for each in self.ids if (fighter := draft.get(LIBRARY, each))]
        if not owned:
            raise Refusal("That result is not against any card of yours.")
        require_new(draft, self.rival, self.seed)
        if any(tally(draft, f"result:{each.id}:{self.rival}:{self.seed}") for each in owned):
            raise Refusal("That result is already on your score.")
        key = f"{self.challenge}/{self.rival}"
        before = draft.get(CONTESTS, key) or Contest()
        contest = before.joined(self.contest)
        draft.put(CONTESTS, key, contest)
        fell, held = contest.points_since(before)
        tries, points = self.contest.tries, (held, fell) if self.scored else (0, 0)
        if contest.won_at and tries > contest.won_at:  # a friendly, after their first win
            fell, held = fell + self.won, held + (not self.won)
        for card in owned:
            defend(draft, card.id, self.rival, held=held, fell=fell)
        star = next((card for card in owned if card.source == "forged"), owned[0])
        name = greet(draft, self.rival, self.name).name
        draft.tell(Fought(self.rival, name, star.name, self.won, tries))
        names = star.name, self.fighter
        meeting = Meeting("defence", self.today, *names, not self.won, points, tries, self.link)
        put_on_score(draft, self.rival, name, replace(meeting, taunt=clean_taunt(self.taunt)))
        royalties = draft.rules.sharing.royalties
        if royalties and count(draft, f"royalties:{self.today}") <= royalties.a_day:
            pay(draft, royalties.gold, "royalty")


class NoteRemix(Arrival, frozen=True):
    """A rival holds a remix of one of the player's own originals."""

    type = "note-remix"
    id: str

    def run(self, draft: Draft) -> None:
        card, lineage = draft.fighter(self.id).card, draft.get(LINEAGES, self.id)
        record = draft.get(DEFENCES, self.id) or Defence()
        if (
            lineage is None
            or lineage.generation
            or count(draft, f"remix:{self.id}:{self.rival}") > 1
        ):
            raise Refusal("That is no new remix of a card that you forged.")
        rival = greet(draft, self.rival, self.name)
        remixed_by = with_key(record.remixed_by, self.rival)
        draft.put(DEFENCES, self.id, replace(record, remixed_by=remixed_by))
        draft.tell(RemixSeen(self.rival, rival.name, card.name))


class NoteDaily(Arrival, frozen=True):
    """A rival's daily. The first that they send for a day stands."""

    type = "note-daily"
    daily: RivalDaily

    def run(self, draft: Draft) -> None:
        rival, new = greet(draft, self.rival, self.name), self.daily
        dailies = sorted((*rival.dailies, new), key=lambda each: each.day, reverse=True)
        kept = tuple(dailies[:_DAILIES_KEPT])
        if new not in kept or any((new.mode, new.day) == (x.mode, x.day) for x in rival.dailies):
            raise Refusal("That link has been opened before.")
        draft.put(RIVALS, self.rival, replace(rival, dailies=kept))
        draft.tell(DailySeen(self.rival, rival.name, new.day))
