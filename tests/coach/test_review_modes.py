import pytest

from sapper import review
from sapper.formats.files import load_bytes
from sapper.rules.layout import Layout
from tests.formats.builders import at, evf

COIN_TOSS = "..*\n..."  # after (0,0), the last column is a forced 50/50
SAFE_CELL = "*....*.\n......."  # after (0,2), the first column is a 50/50 and (1,5) is proved


def reviewed(layout, mode, *cells):
    events = [event for cell in cells for event in at("lc lr", 0, *cell)]
    return review(load_bytes(evf(Layout.parse(layout), events, mode=mode)))


@pytest.mark.parametrize(
    ("mode", "luck", "headline"),
    [
        (0, 1 / 2, "Ada won, surviving one good guess that was 50% safe."),
        (4, 1 / 2, "Ada won, surviving one good guess that was 50% safe (windows-7 mode)."),
        (7, 1, "Ada won, with 1 forced guess that strict-fair mode made safe."),
        (8, 1, "Ada won, with 1 forced guess that fair mode made safe."),
        (10, 1, "Ada won, with 1 guess that guessable mode made safe."),
    ],
)
def test_a_forced_guess(mode, luck, headline):
    result = reviewed(COIN_TOSS, mode, (0, 0), (1, 2))
    assert (result.luck, result.moves[1].safety, result.headline) == (luck, luck, headline)


@pytest.mark.parametrize(
    ("mode", "cell", "verdict", "safety"),
    [
        (6, (0, 0), "needless-guess", 0),
        (7, (0, 0), "needless-guess", 0),
        (8, (0, 0), "needless-guess", 0.5),
        (9, (1, 0), "good-guess", 1),
        (10, (1, 0), "good-guess", 1),
    ],
)
def test_a_guess_while_a_cell_is_proved_safe(mode, cell, verdict, safety):
    move = reviewed(SAFE_CELL, mode, (0, 2), cell).moves[1]
    assert (move.verdict, move.safety) == (verdict, safety)


def test_a_guess_that_the_program_failed_to_save():
    move = reviewed(COIN_TOSS, 10, (0, 0), (0, 2)).moves[1]
    assert (move.fatal, move.safety) == (True, 0.5)
    assert move.text.endswith("the program should have made this guess safe.")


def test_no_mode_saves_a_proved_mine():
    result = reviewed("..*..\n.....\n....*", 10, (2, 0), (0, 2))
    assert result.headline == "A mistake: the clues proved that (0,2) was a mine (guessable mode)."


def test_the_headline_gives_the_same_luck_on_a_known_board():
    result = reviewed(COIN_TOSS, 1, (0, 0), (1, 2))
    assert result.luck == pytest.approx(5 / 12)
    assert "first move and one good guess (41.7% safe together)" in result.headline
    assert "first move that was 83.3% safe" in reviewed(COIN_TOSS, 1, (0, 0)).headline
