"""A full verify against raw Ed25519: python -m benchmarks.verify FOLDER"""

import time

from app.cli.main import collect_garbage_seldom
from app.ledger.identity import Identity, public_key
from app.play.saves.verify import verify_save
from benchmarks.measure import report
from benchmarks.saves import cached_large_save

_SAMPLE = 10


class RawRate:
    """Checks a few signatures at each report of progress, so both rates see the same machine."""

    def __init__(self) -> None:
        identity, self._message = Identity.mint(), bytes(600)  # about an event's length
        self._key, self._signature = public_key(identity.did), identity.sign(self._message)
        self.checked, self.seconds = 0, 0.0

    def sample(self, _done: int, _total: int) -> None:
        began = time.perf_counter()
        for _ in range(_SAMPLE):
            self._key.verify(self._signature, self._message)
        self.seconds += time.perf_counter() - began
        self.checked += _SAMPLE


if __name__ == "__main__":
    collect_garbage_seldom()  # as the command does
    folder, raw, began = cached_large_save(), RawRate(), time.perf_counter()
    verdict = verify_save(folder, raw.sample)
    seconds = time.perf_counter() - began - raw.seconds
    assert not verdict.fault, verdict.fault
    ours, theirs = verdict.events / seconds, raw.checked / raw.seconds
    print(f"{verdict.events:,} events verified in {seconds:.1f} s")
    report(
        f"verify, {ours:,.0f} a second against {theirs:,.0f}", ours / theirs, "×", 0.5, least=True
    )
