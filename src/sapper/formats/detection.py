"""Picks the reader for some bytes."""

from sapper.formats import native, plain
from sapper.formats.contents import Shelf
from sapper.rules.text import decode


def read(data: bytes, extension: str) -> Shelf:
    text = decode(data)
    return native.read(text) if text.lstrip()[:1] in ("[", "{") else plain.read(text)
