"""The Python side of the static site's transport. Its web workers share nothing but bytes.

One worker has the games and the store, and answers at once or hands out a job. Others do the jobs.
"""

import json
import pickle
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple

from sapper.errors import SapperError
from sapper.i18n import current_language, language
from sapper.store.store import Store
from sapper.typed import validated
from sapper.web.api.dispatch import Api, encode, handler_of
from sapper.web.api.jobs import Job, Steps
from sapper.web.api.messages import MESSAGES
from sapper.web.stand_in import Record, repeat_idle_clicks, secrets_of, take_in


class Reply(NamedTuple):
    """`kind` is an answer's media type, or else one of these.

    "refused": the content is the reason. "job": it is for `do_job`. "result": it is for `resume`.
    "unfinished": `resume` goes on with the work.

    `secrets` come with a turn, and are for the stand-in of the next visit.
    """

    kind: str
    content: bytes
    queue: str = ""
    secrets: str = "null"


class GameWorker:
    """`ticket` is the page's number for one message, through all its jobs."""

    def __init__(self) -> None:
        self._store = Store()
        self._api = Api(self._store)
        self._waiting: dict[int, Callable[[Any], object]] = {}

    def warm_up(self) -> Reply:
        """A first turn is slow. This one is in no game, and the stand-in plays on meanwhile."""
        return self.receive("play", '{"tab": "warm-up", "tab_game": "none"}')

    def take_over(self, body: str) -> Reply:
        """Take in the stand-in's `records`. With them may come the `tab` that has played the last.

        Its `clock` is the game's time and the Unix time at which it was read, if it is running.
        """
        message, taken, refusals = json.loads(body), {}, []
        for data in message["records"]:
            try:
                (record,) = validated([data], list[Record])  # it may not even be an object
                taken[record.id] = take_in(self._store, record), record
            except SapperError as error:
                refusals.append(str(error))
        if "tab" in message:
            game_id, played = taken.get(message["tab_game"], (message["tab_game"], None))
            controller = self._api.tabs.named(message["tab"], game_id).controller
            if clock := message["clock"]:
                controller.correct_clock(clock[0] + time.time() - clock[1])
            if played:
                repeat_idle_clicks(controller, played)
        return answer_reply({"refusals": refusals})

    def merge(self, path: str) -> None:
        from sapper.web.overtaken import merge_overtaken  # it would add to the first download

        merge_overtaken(self._store, Path(path))

    def receive(self, name: str, body: bytes | str, ticket: int = 0) -> Reply:
        try:
            tab, work = self._api.receive(
                name, body.encode() if isinstance(body, str) else bytes(body)
            )
        except SapperError as error:
            return _refusal(error)
        reply = self._step(work, ticket)
        if name == "play":
            return reply._replace(secrets=json.dumps(secrets_of(tab.controller)))
        return reply

    def resume(self, result: bytes, ticket: int = 0) -> Reply:
        return self._step(partial(self._waiting.pop(ticket), pickle.loads(result)), ticket)

    def forget(self, ticket: int) -> None:
        """The job has no result."""
        self._waiting.pop(ticket, None)

    def _step(self, work: Callable[[], object], ticket: int) -> Reply:
        try:
            answer = work()
        except SapperError as error:
            return _refusal(error)
        if isinstance(steps := answer, Steps):
            self._waiting[ticket] = lambda _result: steps.advance()
            return Reply("unfinished", pickle.dumps(None))
        if not isinstance(answer, Job):
            return answer_reply(answer)
        if answer.then:
            self._waiting[ticket] = answer.then
        return Reply("job", pickled(answer), answer.queue)


def import_handlers() -> None:
    """A solver's worker does this at its start, so that no job waits for a download."""
    for name in MESSAGES:
        handler_of(name)


def pickled(job: Job[object]) -> bytes:
    """For `do_job`."""
    return pickle.dumps((job.work, job.then is None, current_language()))


def do_job(job: bytes) -> Reply:
    """A result that is the answer goes straight to the page, and costs the games no time."""
    work, is_last, name = pickle.loads(job)
    try:
        with language(name):
            result = work()
    except SapperError as error:
        return _refusal(error)
    return answer_reply(result) if is_last else Reply("result", pickle.dumps(result))


def answer_reply(answer: object) -> Reply:
    content, media_type = encode(answer)
    return Reply(media_type, content)


def _refusal(error: SapperError) -> Reply:
    return Reply("refused", str(error)[:1000].encode(errors="replace"))
