"""The former home of these names, which are now in `sapper.coach.reviewing`."""

from sapper.coach.reviewing import Review, ReviewedMove, Verdict

__all__ = ["Review", "ReviewedMove", "Verdict"]
