"""Boards that need no guess, and their grades."""
