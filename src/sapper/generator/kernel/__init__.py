"""The compiled loops of the generator."""
