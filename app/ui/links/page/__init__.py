"""A challenge as one HTML file, which plays in any browser."""
