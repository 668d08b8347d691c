"""Mazes with no loops: there is exactly one way between any two rooms."""

from itertools import product

from msgspec import Struct

from app.core.rng import Stream

SIZE = 8
STEPS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}
OPPOSITE = {"north": "south", "east": "west", "south": "north", "west": "east"}
# An explorer who walks no passage more than twice needs at most 2 × 63 moves, less the shortest
# way, which is walked once. From 26 up, that is always within the limit.
SHORTEST = range(26, 33)
_BRANCHING = 25  # the chance in 100 of digging on from an older room

Room = tuple[int, int]  # east and south of the north-west corner


class Maze(Struct, frozen=True):
    doors: tuple[tuple[tuple[str, ...], ...], ...]  # the open sides, by row and then column
    shortest_way: tuple[Room, ...]  # from the start to the exit

    def open_sides(self, room: Room) -> tuple[str, ...]:
        return self.doors[room[1]][room[0]]


def beyond(room: Room, side: str) -> Room:
    """The room on that side of this one."""
    east, south = STEPS[side]
    return room[0] + east, room[1] + south


_NEIGHBOURS = {
    (x, y): [
        (side, (x + east, y + south))
        for side, (east, south) in STEPS.items()
        if 0 <= x + east < SIZE and 0 <= y + south < SIZE
    ]
    for x, y in product(range(SIZE), repeat=2)
}


def generate(seed: str) -> Maze:
    rolls = Stream(seed, "maze-runner")
    while True:
        doors = _dig(rolls)
        start = rolls.below(SIZE), rolls.below(SIZE)
        ways = [
            way
            for room, way in _ways_from(start, doors).items()
            if len(way) - 1 in SHORTEST and len(_NEIGHBOURS[room]) < len(STEPS)
        ]
        if ways:
            rows = tuple(tuple(doors[x, y] for x in range(SIZE)) for y in range(SIZE))
            return Maze(rows, rolls.pick(ways))


def _dig(rolls: Stream) -> dict[Room, tuple[str, ...]]:
    """The growing-tree method."""
    growing = [(rolls.below(SIZE), rolls.below(SIZE))]
    dug: dict[Room, set[str]] = {growing[0]: set()}
    room = growing[0]
    while len(dug) < SIZE * SIZE:
        if solid := [each for each in _NEIGHBOURS[room] if each[1] not in dug]:
            side, new = rolls.pick(solid)
            dug[room].add(side)
            dug[new] = {OPPOSITE[side]}
            growing.append(new)
            room = rolls.pick(growing[-6:]) if rolls.chance(_BRANCHING) else new
        else:
            growing.remove(room)
            room = growing[-1]
    # Compass order, since the order of digging would hint at the way.
    return {room: tuple(side for side in STEPS if side in sides) for room, sides in dug.items()}


def _ways_from(start: Room, doors: dict[Room, tuple[str, ...]]) -> dict[Room, tuple[Room, ...]]:
    ways: dict[Room, tuple[Room, ...]] = {start: (start,)}
    reached = [start]
    for room in reached:
        for side in doors[room]:
            if (new := beyond(room, side)) not in ways:
                ways[new] = (*ways[room], new)
                reached.append(new)
    return ways
