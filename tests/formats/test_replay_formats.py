import pytest

from sapper import Layout, Move, ParseError, load
from sapper.formats.files import load_bytes
from sapper.formats.mvf import bit_order
from tests.formats import builders
from tests.formats.builders import LAYOUT, REPLAYS, at, winning_events

MOVES = (
    Move("reveal", (2, 0), 0),
    Move("flag", (0, 2), 0.5),
    Move("chord", (1, 2), 1),
    Move("reveal", (1, 4), 2),
    Move("reveal", (0, 4), 2.5),
)


@pytest.mark.parametrize("name", REPLAYS)
def test_every_format_gives_the_same_game(name, tmp_path):
    path = tmp_path / name.upper()
    path.write_bytes(REPLAYS[name](LAYOUT, winning_events()))
    replay = load(path)
    assert (replay.layout, replay.moves, replay.seconds) == (LAYOUT, MOVES, 2.5)
    assert (replay.won, replay.clicks) == (True, (4, 1, 1))
    assert replay.player == ("" if name == "0.75.mvf" else "Ada")


@pytest.mark.parametrize("name", REPLAYS)
@pytest.mark.parametrize("wrong_name", ["", "game.txt", "game.avf", "game.mbf"])
def test_the_content_decides_the_format(name, wrong_name):
    assert load_bytes(REPLAYS[name](LAYOUT, winning_events()), wrong_name).moves == MOVES


@pytest.mark.parametrize("name", [name for name in REPLAYS if name[:2] not in ("0.", "1.", "2.")])
def test_question_marks_are_read_from_the_file(name):
    events = at("lc lr", 0, 2, 0) + at("rc rr " * 3, 100, 0, 2)
    flags = [
        list(load_bytes(REPLAYS[name](LAYOUT, events, marks=marks), name).positions())[-1].flags
        for marks in (False, True)
    ]
    assert flags == [{(0, 2)}, set()]


@pytest.mark.parametrize("build", [builders.rmv, builders.evf, builders.rawvf])
def test_other_cell_sizes(build):
    assert load_bytes(build(LAYOUT, winning_events(24), size=24)).moves == MOVES


@pytest.mark.parametrize(
    "name", ["arbiter.avf", "1.rmv", "3.evf", "7.mvf", "0.96.mvf", "text.rawvf"]
)
@pytest.mark.parametrize(
    ("player", "encoding"),
    [
        ("王嘉宁", "gbk"),
        ("中文_English", "gbk"),
        ("Jörg Müller", "cp1252"),
        ("Zoë 雷", "utf-8"),
        ("Иван Петров", "cp1251"),
    ],
)
def test_names_in_any_encoding(name, player, encoding):
    data = REPLAYS[name](LAYOUT, winning_events(), name=player.encode(encoding))
    assert load_bytes(data, name).player == player


@pytest.mark.parametrize("name", [name for name in REPLAYS if not name.endswith(".rawvf")])
def test_a_binary_replay_by_a_known_player_needs_no_search_for_an_encoding(name, monkeypatch):
    data = REPLAYS[name](LAYOUT, winning_events())
    replay = load_bytes(data, name)
    monkeypatch.delattr("chardet.detect")
    assert load_bytes(data, name) == replay


def test_avf_standard_level():
    layout = Layout.from_mines([(7, col) for col in range(8)] + [(6, 0), (6, 1)], 8, 8)
    replay = load_bytes(builders.avf(layout, at("lc lr", 0, 0, 0)))
    assert (replay.layout, replay.won, replay.seconds) == (layout, True, 0)


def test_freesweeper_adds_milliseconds():
    data = builders.avf(LAYOUT, winning_events(), version=0, thousandths=7)
    assert load_bytes(data).seconds == 2.507


def test_avf_names_an_unknown_event_and_its_place():
    data = builders.avf(LAYOUT, [*winning_events(), (77, 3000, 0, 0)])
    place = data.index(bytes([77, 0, 4]))
    with pytest.raises(ParseError, match=f"AVF: at byte {place}, in the events: unknown event 77"):
        load_bytes(data)


def test_rmv_flags_before_the_start():
    replay = load_bytes(builders.rmv(LAYOUT, at("lc lr", 0, 2, 0), flags=[(0, 2)]))
    assert replay.moves == (Move("flag", (0, 2)), Move("reveal", (2, 0)))


def test_rmv_short_moves_and_timestamps():
    events = [*at("lc lr", 0, 2, 0), b"\0abcd", bytes([28, 200, 0x7F]), bytes([28, 50, 0x80])]
    assert load_bytes(builders.rmv(LAYOUT, events)).seconds == 0.25


def test_evf_codes_that_depend_on_the_buttons_held():
    events = [
        *at("pf", 0, 0, 2),
        *at("l l", 100, 2, 0),
        *at("rc cc lr rr", 200, 1, 2),
        *at("r r", 300, 2, 4),
        *at("lc cc rr lr", 400, 1, 3),
        *at("m m", 500, 1, 3),
    ]
    replay = load_bytes(builders.evf(LAYOUT, events))
    assert [move.kind for move in replay.moves] == ["flag", "reveal", "chord", "flag", "chord"]
    assert (replay.won, replay.clicks) == (True, (1, 2, 2))


def test_evf_events_that_are_not_the_mouse_still_add_time():
    others = [b"\x51\1", b"\x64\2ab", b"\xc8\3\0\0" + bytes(8), b"\xc9\4\0\0text\0"]
    events = [*at("lc lr", 0, 2, 0), *others, *at("mv", 100, 0, 0)]
    assert load_bytes(builders.evf(LAYOUT, events)).seconds == 0.11


@pytest.mark.parametrize("build", [builders.evf, builders.rmv])
def test_modes_give_the_first_click_rule_or_are_refused(build):
    rules = [load_bytes(build(LAYOUT, winning_events(), mode=it)).first_click for it in (0, 1, 4)]
    assert rules == ["safe", "any", "opening"]
    with pytest.raises(ParseError, match="mode is 11"):
        load_bytes(build(LAYOUT, winning_events(), mode=11), "game.evf")


def test_mvf_shuffle_is_pinned():
    assert bit_order(1234, 5)[:10] == [6, 28, 0, 15, 22, 13, 17, 35, 4, 7]
    assert bit_order(65535, 6)[-10:] == [20, 21, 37, 41, 5, 7, 24, 31, 42, 44]


def test_rawvf_as_other_programs_write_it():
    text = (
        b"RawVF_Version: Rev5\r\nskin: a\rb\r\n\r\nHEIGHT: 1\r\nwidth : 3\r\nMines: 1\r\nBoard:\r\n"
        b"1*1\r\n0.000 start\r\n-0.363 mv (-2 11) (r)\r\n-0.1 lc 1 1 (3 3)\r\n0.00 lr 1 1 (3 3)\r\n"
        b"number1 1 1\r\n0.5 sx 3\r\n1,25 lc (40 3) ()\r\n1,25 lr (40 3) (l)\r\nwon"
    )
    replay = load_bytes(text)
    assert (replay.won, replay.seconds) == (True, 1.25)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_rawvf_saved_by_an_editor(encoding):
    text = builders.rawvf(LAYOUT, winning_events()).decode()
    assert load_bytes(text.encode(encoding)).moves == MOVES


@pytest.mark.parametrize(
    ("old", "new", "line", "message"),
    [
        (b"Marks: Off", b"Mode: Cheat", 5, "other rules"),
        (b"Marks: Off", b"Level: marathon", 5, "other rules"),
        (b"Marks: Off", b"Mode: Lucky", 5, "Mode is 'Lucky'"),
        (b"Marks: Off", b"superflag: ON", 5, "SuperFlag is 'ON'"),
        (b"Marks: Off", b"Lives: 3", 5, "Lives is '3'"),
        (b"0.000 lc (3 37)", b"number1 2 1", 12, "begins with cells open"),
        (b"0.000 lr (3 37)", b"Board:", 13, "second game"),
        (b"Width: 5", b"Wide: 5", 7, "no line Width:"),
        (b"Width: 5", b"Width: five", 2, "Width must be a number"),
        (b"SquareSize: 16", b"SquareSize: 0", 6, "SquareSize must be a number from 1"),
        (b"Mines: 2", b"Mines: 3", 4, "Mines is 3, but the board has 2"),
        (b"00*00", b"00*0", 8, "4 cells, but Width is 5"),
        (b"0.000 lr (3 37)", b"0.000 lr (3 3", 13, "expected an event"),
        (b"0.000 lr (3 37)", b"0.000 lx (3 37)", 13, "unknown event 'lx'"),
        (b"0.000 lr (3 37)", b"0.000 click", 13, "unknown event 'click'"),
        (b"0.000 lr (3 37)", b"O.000 lr (3 37)", 13, "expected an event"),
        (b"0.000 lr (3 37)", b"r (3 37)", 13, "expected an event"),
        (b"Marks: Off", b"Sapper: [", 5, "Sapper line"),
        (b"Marks: Off", b'Sapper: {"undos": -1}', 5, r"Sapper line.* found -1.* @ \$.undos"),
    ],
)
def test_rawvf_errors_name_the_line(old, new, line, message):
    with pytest.raises(ParseError, match=f"RAWVF.*{message}") as caught:
        load_bytes(builders.rawvf(LAYOUT, winning_events()).replace(old, new))
    assert caught.value.line == line
