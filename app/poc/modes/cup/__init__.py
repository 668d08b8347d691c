"""Cups: eight entrants, three rounds, and rivals who grow smarter."""
