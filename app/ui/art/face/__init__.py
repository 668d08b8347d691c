"""What is drawn on a card, around its creature."""
