"""Moves, undo, modes and the replay."""
