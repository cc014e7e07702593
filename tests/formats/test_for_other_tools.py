"""Replays that leave for other programs, and the pointer that goes with them."""

import itertools
import json
import random
from dataclasses import replace
from datetime import UTC, datetime

import ms_toollib
import numpy as np
import pytest

from sapper import (
    Game,
    InvalidArgument,
    Layout,
    LimitExceeded,
    Replay,
    load,
    save,
)
from sapper.formats.files import load_bytes
from sapper.game import pointer
from sapper.game.details import Details
from sapper.game.figures import path_length
from sapper.game.replay import details_of, with_details
from sapper.rules.level import Level
from tests.formats import builders

DATE = datetime(2024, 5, 6, 7, 8, 9, tzinfo=UTC)


def played(seed):
    """A game with wasted clicks, chords and undos, and with a long pause before its last move."""
    chance, game = random.Random(seed), Game("6x5/4", seed=seed)
    game.flag((0, 0))
    game.reveal((3, 3))
    for _ in range(30):
        cell, kind = (chance.randrange(5), chance.randrange(6)), chance.choice(KINDS)
        if game.status == "playing" and not (cell in game.layout.mines and kind == "reveal"):
            game.play(kind, cell)
        if len(game.moves) > 2 and chance.random() < 0.1:
            game.undo()
    times = [0, *(it / 4 for it in range(len(game.moves) - 2)), 70 * (len(game.moves) > 2)]
    moves = [replace(move, seconds=time) for move, time in zip(game.moves, times, strict=True)]
    replay = Replay(game.layout, moves, times[-1], clicks=game.replay.clicks, player="Иван")
    return with_details(replay, Details(played_at=DATE))


KINDS = "reveal", "flag", "chord"


def with_wandering_pointer(replay):
    samples = [
        (it / 10, it % 6 + 0.25, it % 8 - 0.5, it % 2) for it in range(int(10 * replay.seconds))
    ]
    track = pointer.track_of(samples, replay.layout.level)
    return with_details(replay, replace(details_of(replay), pointer=track))


def read_by_ms_toollib(replay, path):
    save(replay, path)
    video = ms_toollib.EvfVideo(str(path))
    video.parse()
    video.analyse()
    video.current_time = 1e8
    assert np.array_equal(list(map(list, video.board)), replay.layout.counts)
    assert (video.rtime, video.is_completed) == (replay.seconds, replay.won)
    assert (video.left, video.right, video.double) == replay.clicks
    assert video.player_identifier == replay.player
    return video


@pytest.mark.parametrize(
    ("seed", "change"), list(itertools.product(range(12), [None, with_wandering_pointer]))
)
def test_ms_toollib_reads_the_same_game(seed, change, tmp_path):
    replay = change(played(seed)) if change else played(seed)
    read_by_ms_toollib(replay, tmp_path / "game.evf")
    save(replay, tmp_path / "game.rawvf")
    for again in map(load, (tmp_path / "game.evf", tmp_path / "game.rawvf")):
        assert (again, again.played_at) == (replay, DATE)
        assert len(again.pointer) >= len(replay.pointer) - 1


def test_the_players_own_presses_are_written(tmp_path):
    sweep = [("mv", 2100, 8, 8), ("mv", 2200, 56, 8), ("lc", 2300, 72, 8), ("lr", 2600, 72, 8)]
    replay = load_bytes(builders.avf(builders.LAYOUT, [*builders.winning_events()[:-2], *sweep]))
    video = read_by_ms_toollib(replay, tmp_path / "game.evf")
    assert load(tmp_path / "game.evf").pointer[-2:] == ((2.3, 0.5, 4.5, 1), (2.6, 0.5, 4.5, 0))
    assert path_length(replay) == pytest.approx(video.path / 16)


@pytest.mark.parametrize("change", [{"mode": "no-guess"}, {"mode": "fair"}, {"first_click": "any"}])
def test_evf_keeps_the_mode(change, tmp_path):
    save(replay := replace(played(0), **change), tmp_path / "game.evf")
    assert load(tmp_path / "game.evf") == replay


def test_evf_says_that_a_game_was_hinted(tmp_path):
    save(with_details(played(0), Details(hinted=True)), tmp_path / "game.evf")
    assert details_of(load(tmp_path / "game.evf")).variant == "cheat"


def test_a_board_too_large_for_evf(tmp_path):
    with pytest.raises(LimitExceeded, match="at most 255"):
        save(Replay(Layout.from_mines([], 1, 256), [], 0), tmp_path / "game.evf")


@pytest.mark.parametrize("seconds", [0, 40, 600])
def test_a_packed_pointer_is_small_and_keeps_every_press(seconds):
    steps = np.random.default_rng(1).normal(0, 0.3, (seconds * 60, 2)).cumsum(axis=0) % (16, 30)
    samples = [(it / 60, row, col, it % 40 < 5) for it, (row, col) in enumerate(steps)]
    track = pointer.track_of(samples, Level.parse("expert"))
    packed = pointer.pack(track)
    again = pointer.stored_track(packed)
    assert len(packed) <= 20_000
    assert np.count_nonzero(np.diff(again[:, 3], prepend=0)) == seconds * 3
    assert seconds > 100 or np.array_equal(again, track)
    assert pointer.stored_track(packed[:-5]) is None


def test_a_sample_that_is_no_number_is_refused():
    with pytest.raises(InvalidArgument, match="out of range"):
        pointer.track_of([(0, float("nan"), 0, 0)], Level.parse("expert"))


def test_load_takes_a_saved_game(cli, tmp_path):
    with pytest.raises(InvalidArgument, match="no finished game"):
        load("last")
    cli("play", "--board", "b=0201&m=g", input="0 1\n")
    [game] = json.loads(cli("history", "--json").stdout)
    assert load("last").won
    assert load(game["id"]) == load("last")
