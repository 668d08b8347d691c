"""Rulesets and word lists, read from resources."""
