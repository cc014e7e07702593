"""Boards in text, in our own notations and in those of other people and programs."""
