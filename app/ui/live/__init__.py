"""Sitting at a table with other people: hosting, joining, the waiting room and the strip."""
