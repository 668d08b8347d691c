"""The arcade over HTTP: on this machine, or to the friends that a host invites."""
