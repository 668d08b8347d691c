"""Catching or skipping a game that has been beaten."""

from app.core.errors import Refusal
from app.poc.classic.facts import Skipped
from app.poc.model.engine import Command
from app.poc.model.state import Draft
from app.poc.model.tables import Offer
from app.poc.packs.pack_dex import catch
from app.poc.sharing.facts import Remixed
from app.poc.sharing.originals import adopt


class Catch(Command, frozen=True):
    type = "catch"

    def run(self, draft: Draft) -> None:
        offer = _take_offer(draft)
        if remix := offer.remix:
            card, creator = offer.card, remix.original.creator
            draft.tell(Remixed(card.id, card.name, creator, remix.sender, remix.generation))
            adopt(draft, card, remix)
        else:
            catch(draft, offer.card, offer.level)


class Skip(Command, frozen=True):
    type = "skip"

    def run(self, draft: Draft) -> None:
        draft.tell(Skipped(_take_offer(draft).card.name))


def _take_offer(draft: Draft) -> Offer:
    offer = draft.player.offer
    if offer is None:
        raise Refusal("There is nothing to catch or skip: win a hunt first.")
    draft.update_player(offer=None)
    return offer
