"""The review of a game: was it the player, or was it luck?"""

from sapper.coach.reviewing.results import Outcome, Review, ReviewedMove, Verdict
from sapper.coach.reviewing.reviewer import review

__all__ = ["Outcome", "Review", "ReviewedMove", "Verdict", "review"]
