"""No file, however damaged, gives anything but a board or a clear error."""

import contextlib
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sapper import ParseError, SapperError
from sapper.formats.files import load_bytes
from tests.formats.builders import one_of_each

FILES = one_of_each()
BINARY = [name for name in FILES if name.endswith((".avf", ".rmv", ".mvf", ".evf", ".mbf"))]


@pytest.mark.parametrize("name", BINARY)
def test_a_cut_off_file_names_its_format_and_the_place(name):
    data = FILES[name]
    whole = load_bytes(data, name)
    for size in range(1, len(data)):
        try:
            cut = load_bytes(data[:size], name)
        except ParseError as error:
            message = str(error)
            assert re.search(rf"{name[-3:].upper()}.* at byte \d+, in the \w+", message), size
        else:  # only text after the game may go missing unnoticed
            assert (cut.layout, cut.moves) == (whole.layout, whole.moves), size


@pytest.mark.parametrize("name", FILES)
@settings(max_examples=25)
@given(edits=st.lists(st.tuples(st.integers(0, 999), st.integers(0, 3), st.binary(max_size=3))))
def test_a_damaged_file_is_read_or_refused(name, edits):
    data = FILES[name]
    for place, length, replacement in edits:
        place %= len(data) + 1
        data = data[:place] + replacement + data[place + length :]
        with contextlib.suppress(SapperError):
            assert str(load_bytes(data, name))


@pytest.mark.parametrize("name", FILES)
def test_an_empty_file_is_called_so(name):
    with pytest.raises(ParseError, match="the file is empty"):
        load_bytes(b"", name)


@pytest.mark.parametrize("data", [b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", b"PK\3\4" * 99, bytes(999)])
def test_a_foreign_file(data):
    with pytest.raises(ParseError, match="not a board or replay that sapper knows"):
        load_bytes(data, "picture.png")
    with pytest.raises(ParseError, match=r"game\.rmv: damaged or not RMV at byte 0"):
        load_bytes(data, "game.rmv")
