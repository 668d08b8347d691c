"""Every screen, and the class that draws it. A screen is imported when first visited."""

from enum import Enum


class Place(Enum):
    STARTER = "pages.starter:StarterPage"
    SHELF = "pages.shelf:ShelfPage"
    HUNT = "room.hunt:HuntPage"
    BATTLE = "room.battle:BattlePage"
    LIBRARY = "pages.library:LibraryPage"
    DEX = "pages.dex:DexPage"
    CARD = "pages.card:CardPage"
    GAUNTLET = "pages.gauntlet:GauntletPage"
    COLLECTION = "pages.collection:CollectionPage"
    SHOP = "pages.shop:ShopPage"
    RECORD = "pages.record:RecordPage"
    REPLAY = "room.replay:ReplayPage"
    FORGE = "pages.forge:ForgePage"
    CHALLENGE = "pages.challenge:ChallengePage"
    LEAGUE = "league.home:LeaguePage"
    CUP = "league.cup:CupPage"
    MATCH = "league.match:MatchPage"
    MATCH_REPLAY = "league.replay:MatchReplayPage"
    FOYER = "arcade.foyer:FoyerPage"
    PUZZLE = "arcade.puzzle:PuzzlePage"
    TABLE = "arcade.table:TablePage"
    PACKS = "imports.packs:PacksPage"
    IMPORT = "imports.preview:PreviewPage"
    RULEBOOK = "pages.rulebook:RulebookPage"
    IDENTITY = "pages.identity:IdentityPage"
    OPTIONS = "pages.options:OptionsPage"
    ABOUT = "pages.about:AboutPage"


FRESH = "fresh"  # the subject of a battle that has just begun, so its cards are dealt
# Screens on which a link that is waiting goes on waiting.
UNINTERRUPTED = (
    Place.PUZZLE,
    Place.TABLE,
    Place.BATTLE,
    Place.MATCH,
    Place.CHALLENGE,
    Place.REPLAY,
    Place.MATCH_REPLAY,
)
