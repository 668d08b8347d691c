"""Everything that is due today, on one page."""
