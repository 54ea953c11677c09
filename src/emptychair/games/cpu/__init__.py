"""CPU Mode, the bot of an arena fighting card game. Here are its rules; `app` has the screens."""
