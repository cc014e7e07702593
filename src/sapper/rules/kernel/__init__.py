"""The compiled loops of the rules."""
