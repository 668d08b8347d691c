"""Errors that are meant for the player."""


class GamrError(Exception):
    """One plain sentence. Template and values stay apart so that the window can translate it."""

    def __init__(self, template: str, /, **values: object) -> None:
        super().__init__(template.format(**values))
        self.template = template
        self.values = values


class Refusal(GamrError):
    """The rules do not allow this action now. Nothing has changed."""


class BadInput(GamrError):
    """A file, link or token is malformed. Nothing has changed."""


class SaveError(GamrError):
    """The save or its key cannot be read or written. The message says what to do."""
