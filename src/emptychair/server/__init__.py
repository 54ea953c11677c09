"""The app over HTTP, with its games in SQLite."""
