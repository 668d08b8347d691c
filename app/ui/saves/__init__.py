"""Dialogs that look after the save."""
