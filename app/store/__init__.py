"""The save file: tables, migrations and backups."""
