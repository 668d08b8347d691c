"""Lucky Hand on the felt."""
