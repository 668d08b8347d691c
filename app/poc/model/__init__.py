"""What a save holds, and how a command reads and writes it."""
