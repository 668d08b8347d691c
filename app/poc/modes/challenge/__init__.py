"""Challenges: a fighter or a team that came in a link."""
