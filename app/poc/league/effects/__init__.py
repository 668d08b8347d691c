"""One file for each effect. Nothing lists them: whatever is here can be named in a ruleset."""
