"""All that the model knows of modes."""


class Occasion:
    """Why a battle is being fought. Each mode has its own: see `app.poc.combat.mode.Mode`.

    It is not a Struct, so that msgspec asks `app.poc.registry` which one a stored row holds.
    """

    __slots__ = ()

    @property
    def kind(self) -> str:
        raise NotImplementedError
