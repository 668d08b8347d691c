"""How often a bare title gets its genre: python -m benchmarks.genres LABELS.tsv

The file has the columns `title` and `genre`, which is empty where none is clear.
"""

import csv
import sys
from collections import Counter
from pathlib import Path

from app.byog.fields import listing
from app.byog.model import Entry
from benchmarks.measure import report

if __name__ == "__main__":
    with Path(sys.argv[1]).open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    outcomes = Counter[str]()
    for row in rows:
        if row["genre"]:
            found = listing(Entry("", {"name": row["title"]}))
            # A lucky guess is not counted as right.
            is_right = "right" if found.genre == row["genre"] else "wrong"
            outcomes["by chance" if found.genre_from == "chance" else is_right] += 1
    print(f"{len(rows)} titles, {outcomes.total()} with a clear genre: {dict(outcomes)}")
    report("right", 100 * outcomes["right"] / outcomes.total(), "%", 75, least=True)
