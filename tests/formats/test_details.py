"""What a replay keeps of another program's file, beyond the moves."""

from datetime import UTC, datetime

import pytest

from sapper import InvalidArgument, LimitExceeded, Move, ParseError, load, save
from sapper.formats import files, native
from sapper.formats.files import load_bytes
from sapper.game.replay import details_of, mode_name
from sapper.rules.layout import Layout
from tests.formats import builders
from tests.formats.builders import LAYOUT, REPLAYS, at, winning_events

SWEEP = [("mv", 2100 + 100 * step, 40 + 8 * step, 24) for step in range(3)]
EVENTS = [*winning_events()[:-2], *SWEEP, *winning_events()[-2:]]


def rawvf(header, events=EVENTS):
    return header.encode() + b"\n" + builders.rawvf(LAYOUT, events)


def facts(replay):
    details = details_of(replay)
    return mode_name(replay), details.played_at, details.idle_clicks, replay.pointer


@pytest.mark.parametrize("name", REPLAYS)
def test_idle_clicks_and_the_pointer(name):
    replay = load_bytes(REPLAYS[name](LAYOUT, EVENTS), name)
    assert details_of(replay).idle_clicks == (Move("reveal", (2, 0), 1.5),)
    assert {(2.1, 1.5, 2.5, 0), (2.2, 1.5, 3, 0), (2.3, 1.5, 3.5, 0)} < set(replay.pointer)
    assert {0, 1, 2} <= {sample.buttons for sample in replay.pointer}


def test_bare_clicks_give_no_pointer():
    assert load_bytes(rawvf("", at("lc lr", 0, 2, 0))).pointer == ()


def test_the_first_half_of_a_chord_is_no_idle_click():
    events = at("lc lr", 0, 2, 0) + at("rc lc lr rr", 500, 1, 2)
    assert details_of(load_bytes(rawvf("", events))).idle_clicks == (Move("chord", (1, 2), 0.5),)


@pytest.mark.parametrize(
    ("written", "date"),
    [
        ("17.4.2018.19:45:57:5503", datetime(2018, 4, 17, 19, 45, 57)),
        ("2021-05-23T17:55:44", datetime(2021, 5, 23, 17, 55, 44)),
        ("1700000000", datetime.fromtimestamp(17e8, UTC)),
        ("1700000000000", None),
        *((nonsense, None) for nonsense in ("0", "9" * 40, "31.2.2018.1:1:1", "yesterday")),
    ],
)
def test_dates(written, date):
    assert details_of(load_bytes(rawvf(f"Timestamp: {written}"))).played_at == date


def test_the_numbers_of_the_modes():
    replays = (load_bytes(builders.evf(LAYOUT, EVENTS, mode=it)) for it in range(11))
    assert list(map(mode_name, replays)) == [
        *("classic", "known-board", "cheat", "density", "windows-7", "no-guess"),
        *("strict-no-guess", "strict-fair", "fair", "guessable-no-guess", "guessable"),
    ]


def test_the_date_of_an_avf():
    replay = load_bytes(builders.avf(LAYOUT, EVENTS))
    assert details_of(replay).played_at == datetime(2020, 2, 1, 10)


def test_the_details_survive_our_formats(tmp_path):
    replay = load_bytes(rawvf("Mode: guessable\nTimestamp: 1700000000"))
    assert (replay.mode, mode_name(replay)) == ("fair", "guessable")
    save(replay, tmp_path / "game.json")
    assert facts(load(tmp_path / "game.json")) == facts(replay)
    stored = native.details_from_json(native.details_to_json(details_of(replay)), LAYOUT.level)
    assert (stored.pointer == details_of(replay).pointer).all()

    save(replay, tmp_path / "game.rawvf")
    again = load(tmp_path / "game.rawvf")
    assert (again, facts(again)[:2]) == (replay, facts(replay)[:2])
    assert (2.2, 1.5, 3, 0) in again.pointer


@pytest.mark.parametrize(
    ("field", "message"),
    [
        ('"pointer":[1,2]', "in threes"),
        ('"pointer":[0,0,1e99]', "in threes"),
        ('"pointer":[0,0,0],"buttons":"8"', "a digit from 0 to 7"),
        ('"variant":"chess"', r"'chess': choose from known-board.* @ \$.variant"),
        ('"idle_clicks":[["flag",9,9,0]]', "idle click 1 .* off the board"),
    ],
)
def test_damaged_details(field, message):
    data = builders.one_of_each()["replay.json"].replace(b"{", b"{%b," % field.encode(), 1)
    with pytest.raises((ParseError, InvalidArgument), match=message):
        load_bytes(data)


@pytest.mark.parametrize(("switch", "clicks"), [("On", (1, 1, 1)), ("Off", (2, 1, 0))])
def test_super_click_chords_with_the_left_button(switch, clicks, tmp_path):
    events = at("lc lr", 0, 2, 0) + at("rc rr", 0, 0, 2) + at("lc lr", 0, 1, 2)
    (tmp_path / "in").write_bytes(rawvf(f"SuperClick: {switch}", events))
    replay = load(tmp_path / "in")
    assert (replay.clicks, len(replay.moves)) == (clicks, 2 + clicks[2])
    files.write(files.read(tmp_path / "in"), tmp_path / "out.rawvf")
    assert load(tmp_path / "out.rawvf") == replay


@pytest.mark.parametrize("name", ["run.evfs", "run"])
def test_a_run_of_replays(name, tmp_path):
    lost = builders.evf(LAYOUT, at("lc lr", 0, 0, 2), version=3)
    (tmp_path / name).write_bytes(builders.evfs(builders.evf(LAYOUT, EVENTS), lost))
    assert [load(f"{tmp_path / name}#{number}").status for number in (1, 2)] == ["won", "lost"]
    with pytest.raises(ParseError, match=r"cut-off EVFS.* replay numbered 2"):
        load_bytes((tmp_path / name).read_bytes()[:-9], "run.evfs")


def test_minegauler_puts_the_column_first():
    data = builders.one_of_each()["board.mgb"]
    assert load_bytes(data) == LAYOUT
    with pytest.raises(ParseError, match="Minegauler board has several mines in a cell"):
        load_bytes(data.replace(b"[4,2]", b"[2,0]"))


def test_too_many_mines_for_json_are_refused_before_they_are_listed(tmp_path, monkeypatch):
    monkeypatch.setattr(native, "MAX_MINES", 1)
    monkeypatch.delattr(Layout, "mines")
    with pytest.raises(LimitExceeded, match="JSON holds at most 1 mines"):
        save(Layout.parse("**."), tmp_path / "too-large.json")
