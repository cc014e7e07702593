"""Words that more than one front end says."""

from sapper.store.saved import Advantage

HOW_TO_RESUME = "Your game is saved: sapper play --resume"


def sentence(message: str) -> str:
    """An error or a notice, which begins in lower case and has no full stop, as a sentence."""
    return message[:1].upper() + message[1:] + ("" if message.endswith(".") else ".")


def advantages_text(advantages: frozenset[Advantage]) -> str:
    return ", ".join(
        advantage.replace("-", " ") for advantage in Advantage if advantage in advantages
    )


def no_record(advantages: frozenset[Advantage]) -> str:
    """Empty for a game that can set one."""
    return f"This game sets no record ({advantages_text(advantages)})." if advantages else ""


def pause_told(seconds: float, text: str) -> str:
    """What a review says of a long wait, to stand beside the move that ended it."""
    return f"Before this move you paused for {seconds:.1f} s. {text}"
