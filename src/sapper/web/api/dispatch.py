"""What a transport calls: from a message's bytes to its handler, and from the answer to bytes."""

import json
from collections.abc import Callable
from dataclasses import dataclass, fields, is_dataclass
from functools import cache, partial
from importlib import import_module
from typing import Any

from sapper.errors import InvalidArgument
from sapper.i18n import LANGUAGES, current_language
from sapper.rules.checks import quoted
from sapper.rules.prose import Prose, parts_of
from sapper.store.store import Store
from sapper.typed import validated
from sapper.web.api.jobs import Job
from sapper.web.api.messages import MESSAGES
from sapper.web.api.tabs import Tab, Tabs
from sapper.web.api.validation import Word, message_type

_SCALARS = {int, float, str, bool, type(None)}


@dataclass
class _Sender:
    """The fields that come with every message."""

    tab: Word = ""
    tab_game: Word | None = None
    language: Word = ""


class Api:
    def __init__(self, store: Store) -> None:
        self.tabs = Tabs(store)

    def receive(self, name: str, body: bytes) -> tuple[Tab, Callable[[], object]]:
        """The sender, and the call that gives the answer or a `Job`.

        `body` is a line of JSON, and after it any bytes. Calls for one tab, `Job.then` among
        them, must not overlap.
        """
        if name not in MESSAGES:
            raise InvalidArgument(f"there is no message {quoted(name)}")
        line, _, data = body.partition(b"\n")
        try:
            message = json.loads(line)
        except (ValueError, RecursionError):
            message = None
        if not isinstance(message, dict):
            raise InvalidArgument("a message must be a JSON object")
        common = {it.name: message.pop(it.name) for it in fields(_Sender) if it.name in message}
        sender = validated(common, _Sender)
        tab = self.tabs.named(sender.tab, sender.tab_game)
        tab.speak(sender.language if sender.language in LANGUAGES else current_language())
        queue = MESSAGES[name].solver_queue
        work = partial(_call, name, message, data)
        return tab, partial(Job, queue, work) if queue else partial(work, tab)


def encode(answer: object) -> tuple[bytes, str]:
    """The answer's bytes and their media type."""
    if isinstance(answer, bytes):
        return answer, "application/octet-stream"
    text = json.dumps(_plain(answer), allow_nan=False, separators=(",", ":"))
    return text.encode(), "application/json"


@cache
def handler_of(name: str) -> Any:
    module, function = MESSAGES[name].function.split(".")
    return getattr(import_module(f"sapper.web.api.{module}"), function)


def _call(name: str, message: dict[str, Any], data: bytes, *tab: Tab) -> object:
    handler = handler_of(name)
    arguments: dict[str, object] = dict(vars(validated(message, message_type(handler))))
    if "data" in handler.__annotations__:
        arguments["data"] = data
    return handler(*tab, **arguments)


def _plain(value: Any) -> object:
    """Text that names cells becomes a list of words and mentions."""
    if type(value) in _SCALARS:
        return value
    if isinstance(value, Prose):
        return parts_of(value)
    if isinstance(value, list | tuple):
        return [item if type(item) in _SCALARS else _plain(item) for item in value]
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if is_dataclass(value):
        return {field.name: _plain(getattr(value, field.name)) for field in fields(value)}
    return value
