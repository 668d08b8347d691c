"""The pages that list cards."""
