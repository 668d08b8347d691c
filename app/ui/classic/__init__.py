"""The screens of a Classic battle."""
