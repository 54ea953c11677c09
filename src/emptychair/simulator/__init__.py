"""Headless games and their statistics."""
