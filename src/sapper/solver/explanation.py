"""A chain of steps that a player can check, ending in a safe cell."""

from sapper.rules.position import Position
from sapper.solver.steps import Step, Technique

__all__ = ["Step", "Technique", "explain"]


def explain(position: Position, timeout: float = 2.0) -> list[Step]:
    raise NotImplementedError
