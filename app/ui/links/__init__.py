"""Handing out links, and reading them from files and pictures."""
