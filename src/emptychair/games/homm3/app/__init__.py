"""The evening around the bot's rules: the scenario's hub, the player's own moves, and the screens."""
