"""Text into checked data, with the line, cause and cure of each mistake. Knows no game."""
