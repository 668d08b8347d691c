"""Measures the table games' opponents against scripted players, who see only what a person sees."""
