"""Comparisons with another checkout, such as a release's."""

# Begins a child's program. This checkout is installed, and would hide the other's benchmarks.
ONLY_ITS_OWN_CODE = """
import os, sys
sys.path[1:] = [each for each in sys.path[1:] if not os.path.isdir(f"{each}/benchmarks")]
"""
