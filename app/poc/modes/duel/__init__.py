"""Duels: a League match between two people, neither of whom has to trust the other."""
