"""Each mode's screens, and how its battles are billed."""
