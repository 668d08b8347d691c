"""Every screen, and the class that draws it. A screen is imported when first visited."""

from enum import Enum
from typing import Literal


class Place(Enum):
    """Boxes stand on the shelf in this order."""

    STARTER = "pages.starter:StarterPage"
    SHELF = "pages.shelf.page:ShelfPage"
    DAILIES = "pages.dailies.page:DailiesPage"
    HUNT = "modes.hunt.page:HuntPage"
    PLAYTHROUGH = "modes.playthrough.lobby:LobbyPage"
    RUN = "modes.playthrough.run.page:RunPage"
    RUN_SUMMARY = "modes.playthrough.summary:SummaryPage"
    SHARED_RUN = "modes.playthrough.shared_page:SharedRunPage"
    COMPENDIUM = "modes.playthrough.compendium:CompendiumPage"
    BATTLE = "classic.battle_page:BattlePage"
    LIBRARY = "pages.library.library:LibraryPage"
    DEX = "pages.library.dex:DexPage"
    CARD = "pages.card.page:CardPage"
    GAUNTLET = "modes.gauntlet.page:GauntletPage"
    COLLECTION = "pages.library.milestones:CollectionPage"
    SHOP = "pages.shop:ShopPage"
    RECORD = "pages.record.page:RecordPage"
    REPLAY = "classic.replay_page:ReplayPage"
    LEAGUE = "league.home_page:LeaguePage"
    TEAM = "league.team_page:TeamPage"
    FORGE = "pages.forge.page:ForgePage"
    RIVALS = "modes.challenge.home:RivalsPage"
    CHALLENGE = "modes.challenge.page:ChallengePage"
    CUP = "modes.cup.page:CupPage"
    MATCH = "league.battle_page:MatchPage"
    DUEL = "modes.duel.page:DuelPage"
    MATCH_REPLAY = "league.replay_page:MatchReplayPage"
    FOYER = "arcade.foyer_page:FoyerPage"
    PUZZLE = "arcade.puzzles.page:PuzzlePage"
    TABLE = "arcade.table_page:TablePage"
    ROOM = "live.room_page:RoomPage"
    PACKS = "byog.packs_page:PacksPage"
    PACK_DEX = "pages.library.pack_dex:PackDexPage"
    IMPORT = "byog.preview_page:PreviewPage"
    RULEBOOK = "pages.rulebook.page:RulebookPage"
    IDENTITY = "pages.identity:IdentityPage"
    OPTIONS = "pages.options:OptionsPage"
    ABOUT = "pages.about:AboutPage"

    @property
    def module(self) -> str:
        return f"app.ui.{self.value.partition(':')[0]}"

    @property
    def page(self) -> str:
        """The name of its class."""
        return self.value.partition(":")[2]


Fresh = Literal["fresh"] | None
FRESH: Fresh = "fresh"  # the subject of a battle that has just begun, so its cards are dealt
# Screens on which a link that is waiting goes on waiting.
UNINTERRUPTED = (
    Place.PUZZLE,
    Place.TABLE,
    Place.BATTLE,
    Place.MATCH,
    Place.DUEL,
    Place.CHALLENGE,
    Place.SHARED_RUN,
    Place.REPLAY,
    Place.MATCH_REPLAY,
)
