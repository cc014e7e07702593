import pickle
import random

import numpy as np
import pytest
from hypothesis import given, settings

import sapper
from sapper import Game, Layout, Position, Undecided
from sapper.present.walkthrough import walkthrough_of_steps
from sapper.solver.reasoning import entailment
from sapper.solver.steps import is_reduced, step_slides
from tests import oracle
from tests.solver.proof_checker import RANKS, check_proof, easiest_rank, facts_of
from tests.strategies import position_of, positions


def parse(text, mine_count):
    return Position.parse(text.replace("/", "\n"), mine_count)


def tangle(side):
    """Clues on every other row and column: too wide to count, and with no easy step."""
    is_clue = np.zeros((side, side), bool)
    is_clue[1:-1:2, 1:-1:2] = True
    mines = np.argwhere((np.random.default_rng(1).random((side, side)) < 0.4) & ~is_clue)
    counts = sapper.count_adjacent_mines(mines, side, side)
    symbols = np.where(is_clue & (counts >= 2) & (counts <= 5), counts + ord("0"), ord("."))
    return Position.parse(b"\n".join(map(bytes, symbols.astype(np.uint8))).decode(), len(mines))


def hardest(steps):
    return max(RANKS[step.technique] for step in steps)


@settings(max_examples=150)
@given(positions(max_hidden=12))
def test_there_is_a_proof_exactly_when_a_cell_is_proved_safe(position):
    safe = {cell for cell, chance in oracle.chances(position).items() if chance == 0}
    steps = sapper.explain(position)
    assert bool(steps) == bool(safe)
    if steps:
        assert set() < set(steps[-1].safe) <= safe
        check_proof(position, steps)


def hard_positions(count):
    """Small positions in which no single clue gives a safe cell."""
    rng = random.Random(3)
    while count:
        rows, cols = rng.randint(3, 5), rng.randint(3, 6)
        cells = oracle.cells(rows, cols)
        layout = Layout.from_mines(rng.sample(cells, rng.randint(2, len(cells) // 2)), rows, cols)
        clues = [cell for cell in cells if layout.counts[cell] > 0]
        position = position_of(layout, rng.sample(clues, min(len(clues), rng.randint(2, 7))))
        if sapper.analyze(position).safe and (rank := easiest_rank(position)):
            count -= 1
            yield position, rank


def test_every_step_follows_and_is_needed_and_is_as_easy_as_can_be():
    techniques, texts = set(), []
    for position, rank in hard_positions(300):
        steps = sapper.explain(position)
        check_proof(position, steps)
        assert hardest(steps) == rank, position
        assert [bool(step.safe) for step in steps] == [False] * (len(steps) - 1) + [True]
        techniques |= {step.technique for step in steps}
        texts += [step.text for step in steps]
    assert techniques == set(RANKS)
    for words in ("is a 1-1 pattern", "is a 1-2 pattern", "no cell in common", "Suppose"):
        assert any(words in text for text in texts), words


def test_any_proved_cell_can_be_explained():
    for position, _ in hard_positions(25):
        analysis = sapper.analyze(position)
        for cell in sorted(position.hidden):
            steps = sapper.explain(position, cell=cell)
            assert bool(steps) == (cell in analysis.safe | analysis.mines)
            if steps:
                assert facts_of(steps[-1])[cell] == (cell in analysis.mines)
                assert hardest(steps) == easiest_rank(position, {cell})
                check_proof(position, steps)


@settings(max_examples=60)
@given(positions(max_hidden=10))
def test_a_cell_has_a_proof_exactly_when_it_is_proved(position):
    chances = oracle.chances(position)
    for cell in oracle.cells(position.rows, position.cols):
        steps = sapper.explain(position, cell=cell)
        assert bool(steps) == (cell in position.hidden and chances[cell] in (0, 1))
        if steps:
            assert facts_of(steps[-1])[cell] == chances[cell]
            check_proof(position, steps)


def test_proofs_from_an_expert_game_hold():
    game = Game("expert", seed=4, first_click="opening")
    game.reveal((3, 3))
    lengths = []
    while game.status == "playing":
        position, steps = game.position, sapper.explain(game.position)
        pairs = (walkthrough_of_steps(position, [it]) for it in steps if it.technique == "pair")
        lengths += [len(slide.caption.split()) for slides in pairs for slide in slides]
        if steps and hardest(steps):
            check_proof(position, steps)
        lucky = min(position.hidden.difference(game.layout.mines))
        for cell in steps[-1].safe if steps else [lucky]:
            game.reveal(cell)
    assert game.status == "won"
    assert max(lengths) <= 30


@pytest.mark.parametrize(
    ("text", "mine_count", "technique", "words"),
    [
        (
            "..../.21./....",
            2,
            "count",
            "The board has 2 mines. The 2 at (1,1) needs 2 mines. That uses up every mine. "
            "So the cells (0,3), (1,3) and (2,3) are safe.",
        ),
        (
            "111/.../...",
            3,
            "pair",
            "This is a 1-1 pattern. The 1 at (0,0) needs 1 mine in the cells (1,0) and (1,1). "
            "The 1 at (0,1) touches them too, and needs no more than that. "
            "So its other cell (1,2) is safe.",
        ),
    ],
)
def test_the_text_gives_the_numbers(text, mine_count, technique, words):
    (step,) = sapper.explain(parse(text, mine_count))
    assert (step.technique, step.text) == (technique, words)


@pytest.mark.parametrize(
    ("text", "mine_count", "words"),
    [
        (
            "2../.../2../.21",
            5,
            "The 2 at (2,0) already has 1 of its mines, so it needs just 1 more. The 2 at (2,0) "
            "allows only 1 mine in the shared cells (1,0) and (1,1). But the 2 at (0,0) needs 2.",
        ),
        ("..2.3./.54..3/2....2", 9, "3 of its mines, so it needs just 1 more. This is a 1-1"),
        (".1.../..3.1/...../1.3.1", 4, "only 1+1=2 mines in the shared cells"),
        ("2..../...../..2..", 3, "That is 1 too many, so they must share."),
        (".1.../1.2../.1..2", 3, "The shared cells hold all the mines of the 2 at (1,2)."),
    ],
)
def test_the_text_leaves_out_no_link(text, mine_count, words):
    assert any(words in step.text for step in sapper.explain(parse(text, mine_count)))


@pytest.mark.parametrize("is_upright", [False, True])
@pytest.mark.parametrize(
    ("rows", "name"),
    [(["121", "..."], "1-2-1"), (["1221", "...."], "1-2-2-1")],
)
def test_patterns_are_named(rows, name, is_upright):
    rows = [*rows, "." * len(rows[0])]
    if is_upright:
        rows = map("".join, zip(*rows, strict=True))
    step = sapper.explain(parse("/".join(rows), 3))[0]
    assert (step.pattern, is_reduced(step)) == (name, False)
    assert f"is a {name} pattern" in step.text


def test_known_mines_are_subtracted_before_a_pattern_is_named():
    position = parse("..2.3./.54..3/2....2", 9)
    step = next(it for it in sapper.explain(position) if it.pattern)
    subtraction, argument = walkthrough_of_steps(position, [step])
    assert (step.pattern, is_reduced(step)) == ("1-1", True)
    assert (subtraction.title, argument.title) == ("Two numbers", "1-1 pattern")
    assert subtraction.caption.startswith("A already has 1 of its mines, so it needs just 1 more.")
    clues = [(it.letter, it.was, it.number) for _, it in argument.notes if it.number]
    assert clues == [("A", 2, 1), ("B", 4, 1)]


def test_a_count_shows_the_cells_that_clues_share():
    (step,) = sapper.explain(parse("2..../...../..2..", 3))
    shared, rest = step_slides(step)
    assert shared.striped == shared.mines == ((1, 1),)
    assert rest.safe == step.safe


def test_a_step_keeps_its_slides_when_pickled():
    (step,) = sapper.explain(parse("111/.../...", 3))
    assert step_slides(pickle.loads(pickle.dumps(step))) == step_slides(step) != ()


def test_flags_change_nothing():
    assert sapper.explain(parse("121/.F./F..", 3)) == sapper.explain(parse("121/.../...", 3))


def test_bad_input_is_refused():
    with pytest.raises(sapper.Contradiction):
        sapper.explain(parse("03/..", 2))
    with pytest.raises(sapper.InvalidArgument, match="Position"):
        sapper.explain("1.")
    with pytest.raises(sapper.InvalidArgument, match="time-out"):
        sapper.explain(parse("1..", 1), timeout=-1)
    with pytest.raises(sapper.InvalidArgument, match=r"\(0,3\)"):
        sapper.explain(parse("1..", 1), cell=(0, 3))


@pytest.mark.parametrize("side", [80, 1000])
def test_a_tangle_without_an_easy_step_is_undecided(side):
    with pytest.raises(Undecided, match="time"):
        sapper.explain(tangle(side), timeout=0.02)


def test_an_easy_step_is_found_in_a_tangle():
    rows = [*str(tangle(60)).splitlines()[1:], "." * 60, "0" + "." * 59]
    position = parse("/".join(rows), tangle(60).mine_count)
    assert not sapper.analyze(position).exact
    assert [step.clues for step in sapper.explain(position, timeout=10)] == [((61, 0),)]


def test_a_million_cells_are_explained():
    position = parse("/".join(["1" + "." * 999] + ["." * 1000] * 999), 1)
    (step,) = sapper.explain(position, timeout=60)
    assert (step.technique, step.clues, len(step.safe)) == ("count", ((0, 0),), 999_996)
    assert "and 999,993 more are safe" in step.text


def test_a_count_over_thousands_of_plain_mines_takes_few_proofs(monkeypatch):
    """One proof for each mine that might be dropped made this take quadratic time."""
    side = 200
    mines = {(row, col) for row in range(4, side, 3) for col in range(4, side, 3)}
    layout = sapper.Layout.from_mines(mines | {(0, 1), (1, 0), (1, 1)}, side, side)
    cells = layout.counts.astype(str)
    cells[layout.counts < 0] = cells[0, 0] = "."
    position = parse("/".join(map("".join, cells)), layout.mine_count)
    proves, calls = entailment.proves, []
    monkeypatch.setattr(entailment, "proves", lambda *it: calls.append(1) or proves(*it))
    *singles, count = sapper.explain(position, timeout=60)
    assert (count.technique, count.safe) == ("count", ((0, 0),))
    assert sorted(mine for step in singles for mine in step.mines) == list(layout.mines)
    assert len(calls) < 20
