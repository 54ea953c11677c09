"""Undaunted: Normandy against the Green Letter bot. Here are the bot's rules; `app` has the screens."""
