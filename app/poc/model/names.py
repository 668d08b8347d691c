"""What the game calls its genres, rarities, ratings and stages."""

from app.poc.model.cards import Genre, Rarity, Rating, Stat

GENRE: dict[Genre, str] = {
    "fps": "FPS",
    "horror": "Horror",
    "rpg": "RPG",
    "platformer": "Platformer",
    "puzzle": "Puzzle",
    "strategy": "Strategy",
}
RARITY: dict[Rarity, str] = {
    "common": "Common",
    "uncommon": "Uncommon",
    "rare": "Rare",
    "epic": "Epic",
    "legendary": "Legendary",
}
RATING: dict[Rating, str] = {
    3: "3 · Everyone",
    7: "7 · Everyone 10+",
    12: "12 · Teen",
    16: "16 · Mature",
    18: "18 · Adults",
    None: "Unrated",
}
STAGE = {1: "I", 2: "II", 3: "III", 4: "IV"}
STAT: dict[Stat, str] = {"hp": "HP", "atk": "ATK", "def": "DEF", "spd": "SPD"}


def percent(chance: float) -> str:
    """Rounds, but never calls a long shot impossible or a likely thing certain."""
    whole = round(chance * 100)
    if whole == 0 and chance > 0:
        return "<1%"
    return ">99%" if whole == 100 and chance < 1 - 1e-9 else f"{whole}%"
