"""The review of a game: its summary, the topics to step through, and the frames to play."""
