"""Levels, layouts, positions, dealing and the flood."""
