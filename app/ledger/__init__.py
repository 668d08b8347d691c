"""Identity, signatures and the event chain."""
