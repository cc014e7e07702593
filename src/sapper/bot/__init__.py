"""The choice of guess, the endgame, and games that play themselves."""
