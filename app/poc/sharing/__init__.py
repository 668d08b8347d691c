"""Fighters and originals as they pass between players."""
