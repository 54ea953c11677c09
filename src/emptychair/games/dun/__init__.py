"""Dungeon Universalis: the Artificial Dark Player's creatures in a fight."""
