"""A card's creature, and the parts that it is built from."""
