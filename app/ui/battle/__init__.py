"""The battle table that Classic and the League share."""
