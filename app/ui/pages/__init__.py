"""The screens printed on the paper."""
