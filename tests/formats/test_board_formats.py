import json

import pytest

from sapper import InvalidArgument, Layout, LimitExceeded, ParseError, Position, load
from sapper.formats.files import load_bytes, read, read_all
from tests.formats.builders import LAYOUT

TATHAM_MINES = ((1, 0), (3, 6), (3, 7), (3, 8), (4, 0), (4, 1), (6, 1), (7, 3), (7, 7), (8, 4))


def test_each_kind_of_text_is_told_from_the_others():
    assert load_bytes(b"5x3/3\n01...\n01F..\n01...") == Position.parse("01...\n01F..\n01...", 3)
    assert load_bytes(b"..\n..") == Position.parse("..\n..")
    assert load_bytes(b"2x1/0\n..") == Layout.from_mines([], 1, 2)
    assert load_bytes(b"s.*") == Layout.from_mines([(0, 2)], 1, 3, start=(0, 0))
    assert load_bytes(b"1#1") == Position.parse("1.1")
    assert load_bytes(b"1X2X1") == Layout.parse(".*.*.")
    assert load_bytes(f' "{LAYOUT.code}"\r\n'.encode()) == LAYOUT


def test_a_layout_whose_first_mine_comes_late():
    layout = Layout.from_mines([(399, 399)], 400, 400)
    assert load_bytes(str(layout).encode()) == layout


@pytest.mark.parametrize(
    "text",
    [
        "B1E\nB1M",
        "b 1 e\r\n\r\nb 1 m\r\n",
        "sep=;\nB;1;E\nB;1;M",
        '[["B","1","E"],["B","1","M"]]',
        '[["b",1,"e"],["b",1,"m"]]',
        '["B1E", "B1M"]',
        '{"board": [["B","1","E"],["B","1","M"]]}',
        "[['B', '1', 'E'], ['B', '1', 'M'],]",
        "[['B' '1' 'E']\n ['B' '1' 'M']]",
        '```json\n[["B","1","E"],["B","1","M"]]\n```\n',
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_matrix_is_both_a_layout_and_a_position(text, encoding, tmp_path):
    path = tmp_path / "matrix"
    path.write_text(text, encoding)
    assert load(path) == Layout.from_mines([(1, 2)], 2, 3)
    assert read(path).as_position() == Position.parse("01.\n01.", 1)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("011\n0*1", "line 2, column 2: unknown character '\\*': expected 0-8"),
        ("*.*\n.1*", "line 2, column 2: unknown character '1': expected \\*"),
        ("EEM\nE.E", "line 2, column 2: unknown character '.': expected M, E"),
        ("3x1/2\nEEM", "count is 1, not 2"),
        ('[["E","M"],["E"]]', "row 2 of the list: this row has 1 cell,"),
        ('[["E","Q"]]', "row 1 of the list: unknown character 'Q'"),
        ('[["E",true]]', "row 1 of the list: unknown character"),
        ('[["E"],\n["M"', "this list is cut off"),
        ('{"rows":\n[2', "line 2, column 3: damaged or cut-off JSON"),
        ("[]", "not a sapper replay, a matrix"),
        ("[" * 100_000, "nested past 64 levels"),
        ('{"name": 1}', "not a sapper replay, a matrix"),
        ('{"version": 2, "mines": []}', "needs a newer sapper"),
        ('{"rows":2,"cols":2,"mine_count":2,"mines":[[0,0]]}', '"mine_count" is 2'),
        ("5x3x2\n01FHH\n01Z2H\n0001?", "line 3, column 3: .* unknown character 'Z'"),
        ("5x3x2\n01FHH\n0112H", "line 3: .* .mine: the board ends after 2 rows"),
        ("9x9#12345", "random seed, with no layout"),
        ("9x9:r10,u,abcdef", "no layout yet"),
        ("9x9:4,4,004000007c0001002208", "character 29: a 9x9 board takes 21 hex digits, not 20"),
        ("9x9:4,4,00400g007c00010022080", "character 14: 'g' is not a hex digit"),
        ("9x9:0,1,004000007c00010022080", "the start \\(1,0\\) is a mine"),
    ],
    ids=lambda value: value[:20],
)
def test_errors_point_at_the_fault(text, message):
    with pytest.raises(ParseError, match=message):
        load_bytes(text.encode())


@pytest.mark.parametrize(
    "text",
    [
        "99999x99999/1\n..",
        "99999x99999x1\nHH",
        "99999x99999:00",
        '{"rows": 99999, "cols": 99999, "mines": []}',
        "Width: 99999\nHeight: 99999\nMines: 1\nBoard:\n",
    ],
)
def test_absurd_sizes_are_refused(text):
    with pytest.raises(LimitExceeded, match="too large"):
        load_bytes(text.encode())


def test_mine_is_a_layout_only_if_the_marks_fit_the_count_and_the_clues():
    assert load_bytes(b"5x3x2\r\n01OHH\r\n0112H\r\n0001m\r\n\r\nmade by some program") == LAYOUT
    assert load_bytes(b"5x3x2\n01FHH\n0112H\n0001H") == Position.parse("01F..\n0112.\n0001.", 2)
    assert load_bytes(b"5x3x2\n01HFH\n0112H\n0001?") == Position.parse("01.F.\n0112.\n0001.", 2)


@pytest.mark.parametrize(
    "game_id",
    [
        "9x9:4,4,mb071b49fbd1cb6a0d5868",
        "9x9n10:4,4,u004000007c00010022080",
        "9:4,4,004000007C00010022080",
    ],
)
def test_tatham_ids_in_a_file_a_link_or_the_argument(game_id):
    layout = Layout.from_mines(TATHAM_MINES, 9, 9, start=(4, 4))
    link = "https://example.org/mines.html#" + game_id.replace(",", "%2C")
    assert load_bytes(game_id.encode()) == load_bytes(link.encode()) == layout
    assert load(game_id) == load(link) == load(link.replace(":4", "%3A4")) == layout


def test_tatham_puts_the_column_first():
    assert load("4x2:3,0,01") == Layout.parse("...S\n...*")


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (b"\2\2\0\1\2\0", "MBF: at byte 4, in the list of mines: mine \\(0, 2\\) is off the"),
        (b"\2\2\0\2\1\0\1\0", "MBF: at byte 6, .* listed twice"),
        (b"\2\2\0\1\1\0\0", "MBF: at byte 6, .* goes on"),
        (b"\2\2\0\4", "too many mines"),
    ],
)
def test_damaged_mbf(data, message):
    with pytest.raises(ParseError, match=message):
        load_bytes(data, "board.MBF")


def test_an_mbf_that_begins_like_an_mvf():
    layout = Layout.from_mines([(53, col) for col in range(17)], 77, 17)
    data = b"\x11M\0\x11" + bytes(n for row, col in layout.mines for n in (col, row))
    assert load_bytes(data) == layout


LAYOUTS = [LAYOUT, LAYOUT.with_start((2, 0)), Layout.parse("*.")]
RECORDS = [
    {"rows": it.rows, "cols": it.cols, "mines": it.mines, "start": it.start} for it in LAYOUTS
]


@pytest.mark.parametrize(
    "text",
    [
        "\n\n".join(map(str, LAYOUTS)),
        "\r\n".join(layout.code for layout in LAYOUTS),
        json.dumps([record | {"grade": "easy"} for record in RECORDS]),
    ],
)
def test_many_boards_in_one_file(text, tmp_path):
    path = tmp_path / "boards"
    path.write_text(text)
    entries = read_all(path)
    assert [entries.read(index).thing for index in range(entries.size)] == LAYOUTS
    assert read(f"{path}#2").as_layout() == LAYOUTS[1]
    with pytest.raises(InvalidArgument, match=r"holds 3 boards: .*boards#1"):
        load(path)
    with pytest.raises(InvalidArgument, match="from 1 to 3"):
        load(f"{path}#4")


def test_a_list_of_one_board_is_that_board():
    assert load_bytes(json.dumps(RECORDS[1:2]).encode()) == LAYOUTS[1]


def test_an_error_in_a_later_board_has_the_line_in_the_file(tmp_path):
    (tmp_path / "boards").write_text("2x1/1\n*.\n\n2x1/1\n*q\n")
    with pytest.raises(ParseError, match="boards#2: line 5, column 2"):
        load(f"{tmp_path}/boards#2")


@pytest.mark.parametrize("name", ["board.json", "board.txt", "board"])
def test_a_list_of_cells_is_read_whatever_its_name(name):
    assert load_bytes(b'[["B","1","E"],\n ["B","1","M"]]', name).mines == ((1, 2),)
    assert load_bytes(b"[[0, 1, -1], [0, 1, 1]]", name).mines == ((0, 2),)
    with pytest.raises(ParseError, match="row 2 of the list"):
        load_bytes(b'[["E","M"],["E"]]', name)


def test_a_mine_count_that_another_program_wrote_as_a_float(tmp_path):
    path = tmp_path / "board.json"
    path.write_text('{"rows": 2, "cols": 2, "mine_count": 1.0, "mines": [[0, 0]]}')
    assert load(path) == Layout.parse("*.\n..")
