"""The API without a server, as a web worker carries it."""

import json
import pickle
import subprocess
import sys
from typing import Any

import pytest

from sapper import InvalidArgument
from sapper.store.store import Store
from sapper.web.api.dispatch import Api, encode
from sapper.web.api.jobs import Job
from sapper.web.api.messages import MESSAGES
from scripts import api_types
from tests.web.pages import BOARD


def copied(thing):
    return pickle.loads(pickle.dumps(thing))


@pytest.fixture
def call():
    """Each job's work gets a copy of what it needs and returns a copy, as in another process."""

    def send(name, data=b"", /, **message):
        answer = api.receive(name, json.dumps(message).encode() + b"\n" + data)[1]()
        while isinstance(job := answer, Job):
            answer = copied(copied(job.work)())
            answer = job.then(answer) if job.then else answer
        return json.loads(encode(answer)[0])

    with Store() as store:
        api = Api(store)
        yield send


def test_solver_work_can_be_done_in_another_process(call):
    call("play", actions=[{"do": "board", "code": BOARD.code}])
    assert [call("hint")["title"] for _ in "1233"] == [f"Hint {n} of 3" for n in "1233"]
    assert call("why", cell=[0, 0])["text"] == [
        ["(0,0)", [[0, 0]], "coordinates"],
        " is already open.",
    ]
    assert call("odds")["percents"][0][3] == 100
    assert call("bot") is True
    call("play", actions=[{"do": "open", "cell": [0, 3]}])
    assert call("verdict")
    assert call("review")["review"]
    assert call("analysis", draft={"board": ["1.."]})["odds"]["percents"] == [[0, 100, 20]]
    assert call("review-file", str(BOARD).encode(), name="a.txt")["code"] == BOARD.code


@pytest.mark.parametrize("name", MESSAGES)
def test_every_message_has_a_handler_that_refuses_strange_fields(call, name):
    with pytest.raises(InvalidArgument, match=r"extra fields found \(strange\)"):
        call(name, strange=1)


@pytest.mark.parametrize(
    ("name", "message", "reason"),
    [
        ("peek", {}, "no message 'peek'"),
        ("analysis", {"draft": {"mine_count": 1}}, "missing @ message.draft.board"),
        ("analysis", {"draft": {"board": ["1."], "mine_count": True}}, "a whole number"),
        ("analysis", {"draft": {"board": ["." * 101]}}, "the most is 100"),
        ("analysis", {"draft": {"board": "1."}}, "a list"),
        ("analysis", {"draft": {"board": ["1."], "doubtful": [[0, 2]]}}, "off the board"),
        ("analysis-picture", {"width": 2, "height": 2}, "not the pixels of a 2x2 picture"),
        ("review-file", {"data": "text"}, "extra fields"),
        ("play", {"actions": [{"do": "open", "cell": [1]}]}, "@ message.actions.0..cell"),
        ("play", {"actions": [{"do": ["new"]}]}, "@ message.actions"),
        ("play", {"actions": [3]}, "@ message.actions"),
        ("play", {"stamp": 3}, "expected text @ message.stamp"),
    ],
)
def test_a_refusal_names_the_field(call, name, message, reason):
    with pytest.raises(InvalidArgument, match=reason):
        call(name, **message)


def test_the_api_loads_nothing_that_a_web_worker_lacks():
    modules = {handler.function.partition(".")[0] for handler in MESSAGES.values()} | {"dispatch"}
    imports = "".join(f"import sapper.web.api.{module}; " for module in modules)
    script = f"{imports}import sys; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert not {"fastapi", "starlette", "anyio", "pydantic", "asyncio", "rich"} & set(loaded)


@pytest.mark.parametrize("kind", [object, Any, dict, list[Any], dict[str, object], Job[Any] | None])
def test_an_answer_that_the_page_could_not_check_is_refused(kind):
    with pytest.raises(TypeError, match="the page has no type"):
        api_types.Declarations().type_of(kind)
