"""The loops over mouse events, of which a replay has thousands."""
