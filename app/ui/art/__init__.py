"""Everything drawn by code: creatures, cards, badges and effects."""
