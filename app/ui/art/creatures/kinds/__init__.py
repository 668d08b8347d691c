"""Every kind of creature, by name."""

from app.ui.art.creatures.kinds.beasts import BEASTS
from app.ui.art.creatures.kinds.birds import BIRDS
from app.ui.art.creatures.kinds.bugs import BUGS
from app.ui.art.creatures.kinds.food import FOOD
from app.ui.art.creatures.kinds.machines import MACHINES
from app.ui.art.creatures.kinds.monsters import MONSTERS
from app.ui.art.creatures.kinds.people import PEOPLE
from app.ui.art.creatures.kinds.places import PLACES
from app.ui.art.creatures.kinds.plants import PLANTS
from app.ui.art.creatures.kinds.reptiles import REPTILES
from app.ui.art.creatures.kinds.swimmers import SWIMMERS
from app.ui.art.creatures.kinds.things import THINGS

KINDS = (
    BEASTS | BIRDS | SWIMMERS | REPTILES | BUGS | MONSTERS
    | PEOPLE | PLANTS | FOOD | MACHINES | PLACES | THINGS
)  # fmt: skip
