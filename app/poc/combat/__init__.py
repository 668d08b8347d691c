"""What Classic and the League share."""
