"""The database as a file: migrations, backups, restoring and locks."""
