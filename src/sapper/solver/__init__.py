"""The chance of a mine in each cell, and proofs that a player can follow."""
