"""What Gamr asks of the computer that it is installed on."""
