"""Lessons, drills and the player's own mistakes, and the controller that runs them."""
