"""The Playthrough: a run through three eras, with a map, a draft and bosses."""
