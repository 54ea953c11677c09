"""A game in progress: steps, undo, saves and the library, behind one function, `handle`."""
