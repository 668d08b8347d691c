"""What a save holds of the Gauntlet."""

from msgspec import Struct

from app.poc.model.tables import Battle, Table


class GauntletRun(Struct, frozen=True):
    attempts: tuple[int, ...] = ()  # for each fight reached
    won: tuple[Battle, ...] = ()
    cleared: bool = False
    ruleset: str = "classic-1"  # of its first fight; what release 1 stored does not say


RUNS = Table("runs", GauntletRun)  # by ISO date
