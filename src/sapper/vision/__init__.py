"""Reads a position from a picture of any Minesweeper. docs/pictures.md gives the method."""
