"""The `gamr` command."""
