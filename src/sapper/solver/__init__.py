"""Probabilities, proofs and explanations."""
