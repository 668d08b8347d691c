"""Code Lock's page of the puzzle book: a padlock, the guesses and a pencil pad."""
