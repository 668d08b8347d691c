from app.byog.formats import read_contents
from app.byog.read import understand


def read(data, file="games.csv", /, **chosen):
    raw = data if isinstance(data, bytes) else data.encode()
    return understand(read_contents(raw, file, chosen), "games", lambda *_: None)


def facts(reading):
    return [(each.name, each.genre, each.year, each.rating) for each in reading.listings]


def names(data, file="games.txt"):
    return [each.name for each in read(data, file).listings]
