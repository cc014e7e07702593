"""The review of a game: was it the player, or was it luck?"""

from sapper.coach.reviewing.commentator import ReviewedMove
from sapper.coach.reviewing.judge import Judgement, Verdict, judge
from sapper.coach.reviewing.results import Outcome, Review
from sapper.coach.reviewing.reviewer import review

__all__ = ["Judgement", "Outcome", "Review", "ReviewedMove", "Verdict", "judge", "review"]
