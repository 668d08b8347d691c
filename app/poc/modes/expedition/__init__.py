"""Expeditions: a rarer wild game, to be weakened and caught in a case before it escapes."""
