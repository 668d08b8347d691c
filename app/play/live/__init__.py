"""Playing with friends at a table that one of them hosts."""
