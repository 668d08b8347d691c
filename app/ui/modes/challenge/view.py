"""How a challenge is billed."""

from functools import partial

from app.play.links.create import challenge_result_link, is_challenge
from app.poc.model.cards import Card
from app.poc.model.tables import PastBattle
from app.poc.modes.challenge.occasion import InChallenge, InTeamChallenge
from app.poc.sharing.rivals import contest_of
from app.poc.sharing.tables import RIVALS
from app.ui.base.routes import Place
from app.ui.battle.mode_view import Billing, Home, ModeView
from app.ui.i18n.words import tr
from app.ui.kit.buttons import Button
from app.ui.links.share_sheet import share_link
from app.ui.modes.challenge.news import News
from app.ui.widgets.key_seal import key_name
from app.verify.links import open_link


class ChallengeView(ModeView[InChallenge | InTeamChallenge]):
    kind = "challenge"

    def name(self) -> str:
        return tr("Challenge")

    def billing(self, occasion: InChallenge | InTeamChallenge, foe: Card) -> Billing:
        contest, title = contest_of(self.hub.save, occasion.challenge), tr("Challenge")
        if occasion.challenge:
            title = f"{title} · {tr('try {attempt}', attempt=contest.tries + 1)}"
        caption = tr("Sent by: {who}", who=key_name(self.hub, occasion.sender))
        scored = occasion.challenge and not contest.won_at and occasion.sender != self.hub.game.did
        return Billing(title, caption, self._stakes() if scored else "")

    def home(self, occasion: InChallenge | InTeamChallenge) -> Home:
        """Back to the challenger until it is beaten, and then to the score."""
        hub = self.hub
        rival = hub.save.get(RIVALS, occasion.sender)
        links = [x.link for x in rival.challenges if x.id == occasion.challenge] if rival else []
        if links and not contest_of(self.hub.save, occasion.challenge).won_at:
            return Home(Place.CHALLENGE, tr("Try again"), open_link(links[0]))
        if rival:
            return Home(Place.RIVALS, tr("See the score"), News(occasion.sender))
        return Home(Place.SHELF, tr("Done" if hub.game.player.active else "Pick your starter"))

    def _stakes(self) -> str:
        return tr("Flee, and lose the point")

    def share_button(self, past: PastBattle) -> Button | None:
        if not is_challenge(past):
            return None
        make = partial(challenge_result_link, self.hub.game, past)
        share = partial(share_link, self.hub, tr("Send the result back"), make)
        return Button(tr("Result link"), share, icon="share-variant", height=42)


class TeamChallengeView(ChallengeView):
    kind = "team-challenge"

    def _stakes(self) -> str:
        return tr("It counts as a lost try, and your rival takes the point.")
