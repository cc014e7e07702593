import math
import re
import subprocess
import sys
from dataclasses import dataclass, field
from typing import Annotated

import pytest

from sapper import InvalidArgument, Mode
from sapper.typed import MaxLength, between, matching, validated


@dataclass
class Inner:
    size: int = 0

    def __post_init__(self):
        if self.size == 13:
            raise InvalidArgument("an unlucky size")


@dataclass
class Sample:
    name: str
    mode: Mode = Mode.CLASSIC
    seconds: float = 0.0
    step: Annotated[int, between(-5, 10**12)] = 0
    id: Annotated[str, matching("[a-f]+", "an id")] | None = None
    words: Annotated[list[str], MaxLength(2)] = field(default_factory=list)
    names: tuple[str, ...] = ()
    cell: tuple[int, int] | None = None
    packed: bytes = b""
    inner: Inner | None = None


def test_plain_data_becomes_typed():
    data = {"name": "a", "mode": "fair", "seconds": 2, "step": 10**12, "id": "abc"}
    sample = validated(data | {"cell": [1, 2], "names": ["b"], "inner": {}}, Sample)
    assert sample == Sample("a", Mode.FAIR, 2.0, 10**12, "abc", [], ("b",), (1, 2), b"", Inner())
    assert (type(sample.mode), type(sample.seconds)) == (Mode, float)


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        ({"name": 3}, "found 3, expected text @ file.name"),
        ({"name": "\ud800"}, "expected text @ file.name"),
        ({"mode": "easy"}, "'easy': choose from classic, no-guess, fair @ file.mode"),
        ({"seconds": math.nan}, "found nan, expected a number @ file.seconds"),
        ({"seconds": 10**400}, "expected a number @ file.seconds"),
        ({"step": True}, "found True, expected a whole number from -5 to 1,000,000,000,000"),
        ({"id": "xyz"}, "found 'xyz', expected an id @ file.id"),
        ({"words": "ab"}, "found 'ab', expected a list @ file.words"),
        ({"names": {"a": 1}}, "expected a list @ file.names"),
        ({"words": ["a"] * 3}, "the most is 2 @ file.words"),
        ({"cell": [1]}, "found [1], expected a list of 2 @ file.cell"),
        ({"cell": 1}, "found 1, expected a list of 2 @ file.cell"),
        ({"cell": {"row": 1, "col": 2}}, "expected a list of 2 @ file.cell"),
        ({"cell": [1, "2"]}, "@ file.cell[1]"),
        ({"packed": "a"}, "expected bytes @ file.packed"),
        ({"inner": []}, "found [], expected an object @ file.inner"),
        ({"inner": {"size": -1}}, "@ file.inner.size"),
        ({"inner": {"size": 13}}, "an unlucky size @ file.inner"),
        ({"strange": 1}, "extra fields found (strange) @ file"),
    ],
)
def test_a_refusal_names_the_field_and_the_cause(data, fault):
    with pytest.raises(InvalidArgument, match=re.escape(fault)):
        validated({"name": "a"} | data, Sample, "file")


@pytest.mark.parametrize(("data", "fault"), [({}, "missing @ file.name"), (3, "an object @ file")])
def test_a_record_must_be_whole(data, fault):
    with pytest.raises(InvalidArgument, match=fault):
        validated(data, Sample, "file")


def test_loading_a_board_does_not_wait_for_cattrs():
    script = "import sapper, sys; sapper.load('sap1-AwUCAHnCRQ'); print('cattrs' in sys.modules)"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "False\n"


def test_a_file_may_have_keys_from_a_later_release():
    data = {"name": "a", "later": 1, "inner": {"later": 2}}
    assert validated(data, Sample, ignore_extra=True) == Sample("a", inner=Inner())
