"""Many games at once: how often a player wins, and how fast."""
