"""The card room: the screens on the felt."""
