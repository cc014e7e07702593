"""Parses JSON, once it is clear that its shape cannot exhaust the stack or the memory."""

import json
from typing import Any

import numpy as np

from sapper.errors import ParseError

MAX_DEPTH = 64
# No board or replay has fewer characters than this for each list, or for each object.
_LIST_SIZE, _OBJECT_SIZE = 5, 16
_SLACK = 100_000
_STEPS = np.zeros(256, np.int8)
_STEPS[list(b"[{")], _STEPS[list(b"]}")] = 1, -1
_NOT_STRUCTURE = bytes(set(range(256)) - set(b'[]{}"'))


def parse_json(text: str) -> Any:
    _check_shape(text)
    try:
        return json.loads(text)
    except json.JSONDecodeError as error:
        problem = error.msg.removesuffix(" at").removesuffix(" starting")
        raise ParseError(
            f"damaged JSON: {problem[0].lower()}{problem[1:]}", error.lineno, error.colno
        ) from None
    except ValueError:
        raise ParseError("damaged JSON: a number has thousands of digits") from None


def _check_shape(text: str) -> None:
    brackets = _brackets(text)
    lists, objects = brackets.count(b"["), brackets.count(b"{")
    # A byte holds the depth: the limit is passed before it could overflow.
    if (_STEPS[np.frombuffer(brackets, np.uint8)].cumsum(dtype=np.int8) > MAX_DEPTH).any():
        raise ParseError(f"damaged JSON: it is nested too deeply, past {MAX_DEPTH} levels")
    if lists * _LIST_SIZE + objects * _OBJECT_SIZE > len(text) + _SLACK:
        raise ParseError(
            f"this JSON is no board or replay: it has {lists + objects:,} lists and objects, "
            "with next to nothing in them"
        )


def _brackets(text: str) -> bytes:
    """Those outside strings."""
    data = text.encode(errors="replace").replace(b"\\\\", b"").replace(b'\\"', b"")
    data = data.translate(None, _NOT_STRUCTURE).replace(b'""', b"")
    if b'"' not in data:
        return data
    codes = np.frombuffer(data, np.uint8)
    is_quote = codes == ord('"')
    return bytes(codes[~(np.logical_xor.accumulate(is_quote) | is_quote)])
