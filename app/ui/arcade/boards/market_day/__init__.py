"""Market Day's table: stalls, goods and offers."""
