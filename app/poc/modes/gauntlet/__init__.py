"""The Daily Gauntlet: three fights that a calendar date alone decides."""
