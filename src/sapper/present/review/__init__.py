"""The review of a game: its summary, the comment on each move, and the frames to play."""
