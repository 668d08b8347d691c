"""How a challenge is billed."""

from functools import partial

from app.play.links.create import challenge_result_link, is_challenge
from app.poc.model.cards import Card
from app.poc.model.tables import PastBattle
from app.poc.modes.challenge.occasion import InChallenge, InTeamChallenge
from app.ui.base.routes import Place
from app.ui.battle.mode_view import Billing, Home, ModeView
from app.ui.i18n.words import tr
from app.ui.kit.buttons import Button
from app.ui.links.share_sheet import share_link
from app.ui.widgets.key_seal import key_name


class ChallengeView(ModeView[InChallenge | InTeamChallenge]):
    kind = "challenge"

    def name(self) -> str:
        return tr("Challenge")

    def billing(self, occasion: InChallenge | InTeamChallenge, foe: Card) -> Billing:
        sender = key_name(occasion.sender, self.hub.game.did)
        return Billing(tr("Challenge"), tr("Sent by: {who}", who=sender))

    def home(self, occasion: InChallenge | InTeamChallenge) -> Home:
        return Home(Place.SHELF, tr("Done" if self.hub.game.player.active else "Pick your starter"))

    def share_button(self, past: PastBattle) -> Button | None:
        if not is_challenge(past):
            return None
        make = partial(challenge_result_link, self.hub.game, past)
        share = partial(share_link, self.hub, tr("Send the result back"), make)
        return Button(tr("Result link"), share, icon="share-variant", height=42)


class TeamChallengeView(ChallengeView):
    kind = "team-challenge"

    def home(self, occasion: InChallenge | InTeamChallenge) -> Home:
        return Home(Place.LEAGUE, tr("Carry on"))
