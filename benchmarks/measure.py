"""What the benchmarks share."""

import time
from collections.abc import Callable, Sequence


def timed(work: Callable[[], object]) -> float:
    """Milliseconds."""
    began = time.perf_counter()
    work()
    return (time.perf_counter() - began) * 1000


def percentile(samples: Sequence[float], rank: int) -> float:
    return sorted(samples)[min(len(samples) - 1, len(samples) * rank // 100)]
