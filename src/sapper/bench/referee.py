"""Plays one game for a Python player, and weighs its guesses as `bot/kernel/playouts.py` does."""

from collections.abc import Iterator

from sapper.bench.bots import BotFailed
from sapper.game.game import Game, state_of
from sapper.game.moves import Status
from sapper.rules.grid import Cell
from sapper.rules.kernel.rng import child_seed
from sapper.solver.analysis import analyze, analyze_assuming

# A game whose chance has sunk below this is not worth playing on, so its guesses take their luck.
_LEAST_CHANCE = 0.02
_REDRAW_TIMEOUT = 60.0


class Referee:
    def __init__(self, game: Game, moves: Iterator[Cell]) -> None:
        self.guesses = 0
        self._game, self._moves = game, moves
        self._safe: frozenset[Cell] = frozenset()
        self._chance = 1.0  # the product of the safeties of the guesses that were weighed
        self._was_weighed = False  # the last move

    def play(self) -> None:
        """Play until the game is won or lost."""
        game = self._game
        while game.status not in (Status.WON, Status.LOST):
            cell = next(self._moves)
            self._was_weighed = False
            if game.status is Status.PLAYING and cell not in self._safe:
                analysis = analyze(game.position)
                self._safe = analysis.safe
                self.guesses += cell not in self._safe
                self._was_weighed = analysis.exact and self._chance >= _LEAST_CHANCE
                if self._was_weighed:
                    self._chance *= 1 - float(analysis.probabilities[cell])
            game.reveal(cell)

    def estimate(self) -> float:
        """After `play`, go on past each mine. The mean of the result is the player's win rate."""
        game = self._game
        while game.status is Status.LOST and self._was_weighed and self._chance:
            (cell,) = game.exploded
            game.undo()
            spared = analyze_assuming(game.position, safe=[cell], timeout=_REDRAW_TIMEOUT)
            # The player's own generators use the children below 3.
            seed = child_seed(game.seed, 3 + self.guesses)
            state_of(game).field.layout = spared.sample(seed)
            game.reveal(cell)
            try:
                self.play()
            except BotFailed as error:
                raise BotFailed(f"{error}, played on past a mine for the estimate") from error
        return self._chance if game.status is Status.WON else 0.0
