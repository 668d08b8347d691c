"""The League: team battles, cups and expeditions. A second ruleset on the same engine."""
