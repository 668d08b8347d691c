"""Taking the seat that an invite offers."""

import hashlib

from app.arcade.game import ArcadeGame
from app.ledger.identity import Identity
from app.ledger.invites import LONGEST_NAME, Invite
from app.play.arcade.remote_session import RemoteSession
from app.play.arcade.wire import HOSTED_TABLE, Endpoint


def take_seat(
    arcade_game: ArcadeGame, invite: Invite, identity: Identity, name: str
) -> RemoteSession:
    """Starts to join. The same player with the same invite always gets the same seat back.

    Only this player can work out the seat's key, and it tells the host nothing about them.
    """
    signature = identity.sign(b"gamr seat\0" + invite.fingerprint + invite.secret)
    endpoint = Endpoint(invite.port, invite.address, invite.secret, invite.fingerprint)
    key = hashlib.sha256(signature).hexdigest()
    return RemoteSession(arcade_game, endpoint, HOSTED_TABLE, name[:LONGEST_NAME], key)
