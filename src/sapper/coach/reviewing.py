"""Judges every move of a game: was it the player, or was it luck?"""

from sapper.coach.review_results import Outcome, Review, Verdict

__all__ = ["Outcome", "Review", "Verdict"]
