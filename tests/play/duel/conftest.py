import secrets
from random import Random

import pytest


@pytest.fixture(autouse=True)
def same_luck(monkeypatch):
    """A duel's rolls come from its keys and salts, and a knockout changes who must choose."""
    monkeypatch.setattr(secrets, "token_bytes", Random("duels").randbytes)
