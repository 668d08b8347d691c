"""What every fact about a rival holds, and what a rival is called."""

from app.core.wording import Translate
from app.poc.model.facts import Fact


class RivalNews(Fact, frozen=True):
    rival: str
    name: str

    def who(self, tr: Translate) -> str:
        return known_as(self.rival, self.name, tr)


def known_as(did: str, name: str, tr: Translate) -> str:
    """A name, or failing that the end of a key."""
    return name or tr("Key …{tail}", tail=did[-6:])
