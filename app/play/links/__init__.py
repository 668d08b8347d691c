"""Making links from a save, and acting on those received."""
