"""The Forge's page."""
