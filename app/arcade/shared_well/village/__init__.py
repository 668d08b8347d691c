"""Seven neighbours who remember, of whom three come to the well."""

from app.arcade.company import Company
from app.arcade.shared_well.village.appeals import quick_phrases, understand
from app.arcade.shared_well.village.characters import NEIGHBOURS, cast
from app.arcade.shared_well.village.lines import PHRASES

VILLAGE = Company(NEIGHBOURS, PHRASES, quick_phrases, understand, cast)
