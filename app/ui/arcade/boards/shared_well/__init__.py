"""Shared Well's table: the well, the buckets and the ledger."""
