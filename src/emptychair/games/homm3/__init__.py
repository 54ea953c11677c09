"""Heroes of Might and Magic III: The Board Game. Here are the bot's rules; `app` has the screens."""
