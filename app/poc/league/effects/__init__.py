"""Effects, and the passives that are made of them.

Each effect is one file in a subfolder. Nothing lists them: whatever is here can be named in data.
"""
