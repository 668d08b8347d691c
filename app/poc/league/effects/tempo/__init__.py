"""Effects on cooldowns, turn order and who is fighting."""
