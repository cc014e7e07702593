"""The Train screens: what to train on, the exercise in hand, and progress."""
