"""The arcade over HTTP, on this machine only."""
