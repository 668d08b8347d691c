"""Tower Builder: stack blocks to a target height without tipping or crushing any."""

from app.arcade.tower_builder.rules import TowerBuilder

ENGINE = TowerBuilder()
