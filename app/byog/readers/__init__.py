"""One reader for each format. Each finds a file's entries, and leaves their meaning to `fields`."""
