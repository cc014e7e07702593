"""Advice for a player: hints during a game, and a review after it."""
