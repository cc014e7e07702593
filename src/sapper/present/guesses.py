"""Thinking longer about a guess: the leading ones side by side, with their chances of winning."""

from collections.abc import Sequence
from dataclasses import replace

from sapper.bot.candidates import Guess
from sapper.bot.comparing import MAX_COMPARED_CELLS
from sapper.bot.players import guesses_beside
from sapper.coach.slides import Slide
from sapper.errors import Undecided
from sapper.present.formatting import share
from sapper.present.walkthrough import GuessQuestion, GuessRow, SlideView, walkthrough
from sapper.rules.checks import check_cell
from sapper.rules.grid import Cell
from sapper.rules.position import Position, position_picture
from sapper.rules.prose import Mention, Part, joined, listing, say, sentence
from sapper.rules.words import cell_name
from sapper.solver.diagrams import Diagram

_LETTERS = "abcdefgh"
_TITLE = "Guesses compared"


def question_about(position: Position, played: Cell | None = None) -> GuessQuestion | None:
    """What a screen needs to offer to think longer. None if that cannot be done."""
    is_too_large = position.rows * position.cols > MAX_COMPARED_CELLS
    if position.cut or position.mine_count is None or is_too_large:
        return None
    return GuessQuestion(position_picture(position).splitlines(), position.mine_count, played)


def answer_to(question: GuessQuestion) -> SlideView:
    """It takes about a second. If the position proves too tangled, the slide says so."""
    position = Position.parse("\n".join(question.board), question.mine_count)
    played = question.played and check_cell(question.played, position.rows, position.cols)
    try:
        guesses = guesses_beside(position, played)
    except Undecided as error:
        excuse = sentence(str(error))
        return walkthrough(position, [Slide(_TITLE, Diagram(excuse), excuse)])[0]
    return comparison_slide(position, guesses, played)


def comparison_slide(
    position: Position, guesses: Sequence[Guess], played: Cell | None = None
) -> SlideView:
    cells, ranks = [guess.cell for guess in guesses], _ranks(guesses)
    letters = [Mention(it, (cell,), "letter") for it, cell in zip(_LETTERS, cells, strict=False)]
    rows = [
        GuessRow(
            f"{rank}=" if ranks.count(rank) > 1 else str(rank),
            guess.cell,
            letter.words,
            _percent(guess.safety),
            _percent(guess.win_chance),
            f"±{max(100 * guess.margin, 0.1):.1f}" if guess.margin else "",
            guess.cell == played,
        )
        for guess, rank, letter in zip(guesses, ranks, letters, strict=True)
    ]
    best = ranks.count(1)
    # The view keeps the last of these in sight.
    lettered = tuple((row.cell, row.letter) for row in reversed(rows))
    caption = _verdict(letters[:best], guesses[0])
    if played in cells[best:]:
        place = cells.index(played)
        loss = 100 * (guesses[0].win_chance - guesses[place].win_chance)
        caption += say(" The move played, {}, is {} points behind.", letters[place], f"{loss:.1f}")
    diagram = Diagram(caption, letters=lettered)
    text = joined([_verdict(cells[:best], guesses[0]), *map(_spoken, rows)])
    return replace(walkthrough(position, [Slide(_TITLE, diagram, text)])[0], guesses=rows)


def comparison_lines(position: Position, guesses: Sequence[Guess] = ()) -> list[str]:
    """The same with coordinates, a guess to a line. The guesses are compared unless given."""
    guesses = guesses or guesses_beside(position, None)
    rows = comparison_slide(position, guesses).guesses
    best = [row.cell for row in rows if row.rank == rows[0].rank]
    return [_verdict(best, guesses[0]), *(f"  {row.rank:<2} {_spoken(row)}" for row in rows)]


def _ranks(guesses: Sequence[Guess]) -> list[int]:
    """A guess shares the rank of the first of its run if each is within the other's margin."""
    ranks: list[int] = []
    for place, guess in enumerate(guesses, 1):
        head = guesses[ranks[-1] - 1] if ranks else None
        is_equal = head and head.win_chance - guess.win_chance <= min(head.margin, guess.margin)
        ranks.append(ranks[-1] if is_equal else place)
    return ranks


def _verdict(best: Sequence[Part | Cell], first: Guess) -> str:
    if first.safety == 1:
        return say("No guess is needed: {} is safe.", best[0])
    if first.margin == 0:
        verdict = "wins most often" if len(best) == 1 else "win equally often"
        return say("Solved: with best play, {} {}.", listing(best), verdict)
    verdict = "wins most often" if len(best) == 1 else "are too close to call"
    return say("Played out many times, {} {}.", listing(best), verdict)


def _spoken(row: GuessRow) -> str:
    name = cell_name(row.cell) + ", as played," * row.was_played
    return f"{name} is {row.safety} safe, and wins {f'{row.win_chance} {row.margin}'.strip()}."


def _percent(chance: float) -> str:
    """With its decimal even if that is 0, so that a column lines up."""
    return f"{chance:.1%}" if 0.001 <= chance <= 0.999 else share(chance)
