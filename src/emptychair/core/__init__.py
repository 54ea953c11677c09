"""What every paper bot is made of: decks and dice, ladders, tie-break chains, questions and orders."""
