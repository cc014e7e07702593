"""Words that more than one front end says."""

from sapper.store.saved import Mark

HOW_TO_RESUME = "Your game is saved: sapper play --resume"


def sentence(message: str) -> str:
    """An error or a notice, which begins in lower case and has no full stop, as a sentence."""
    return message[:1].upper() + message[1:] + ("" if message.endswith(".") else ".")


def marks_text(marks: frozenset[Mark]) -> str:
    return ", ".join(mark.replace("-", " ") for mark in Mark if mark in marks)


def no_record(marks: frozenset[Mark]) -> str:
    """Empty for a game that can set one."""
    return f"This game sets no record ({marks_text(marks)})." if marks else ""


def pause_told(seconds: float, text: str) -> str:
    """What a review says of a long wait, to stand beside the move that ended it."""
    return f"Before this move you paused for {seconds:.1f} s. {text}"
