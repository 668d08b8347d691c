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


def report(name: str, figure: float, unit: str, target: float, *, least: bool = False) -> None:
    """One figure beside its target, which is a ceiling unless it is the `least` allowed."""
    met = figure >= target if least else figure <= target
    bound = f"at {'least' if least else 'most'} {target:g}{unit}"
    print(f"{name}: {figure:.2f}{unit} (target {bound}: {'met' if met else 'MISSED'})", flush=True)
