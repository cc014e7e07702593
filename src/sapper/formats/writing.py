"""Picks the writer for a file name."""

import json
from collections.abc import Callable

from sapper.errors import InvalidArgument
from sapper.formats import native
from sapper.formats.contents import Contents
from sapper.rules.checks import quoted


def encode(contents: Contents, extension: str) -> bytes:
    """With no extension, a replay is JSON and a board is text."""
    writer = WRITERS.get(extension or (".json" if contents.replay else ".txt"))
    if writer is None:
        raise InvalidArgument(
            f"sapper does not write {quoted(extension)} files: choose from {', '.join(WRITERS)}"
        )
    return writer(contents)


def _text(contents: Contents) -> bytes:
    return f"{contents.as_layout() if contents.replay else contents.thing}\n".encode()


def _json(contents: Contents) -> bytes:
    if contents.replay:
        return f"{native.replay_to_json(contents.replay)}\n".encode()
    record = native.layout_fields(contents.layout) if contents.layout else {}
    if contents.position:
        record["position"] = str(contents.position)
    return f"{json.dumps(record)}\n".encode()


WRITERS: dict[str, Callable[[Contents], bytes]] = {
    ".json": _json,
    ".txt": _text,
}
