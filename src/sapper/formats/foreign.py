"""Names the kinds of file that people take for boards, by their first bytes."""

import re

# Those that the picture reader takes.
_PICTURES = {
    "PNG": rb"\x89PNG\r\n\x1a\n",
    "JPEG": rb"\xff\xd8\xff",
    "GIF": rb"GIF8[79]a",
    "WebP": rb"RIFF....WEBP",
    "BMP": rb"BM.{12}[\x0c\x28\x34\x38\x40\x6c\x7c]\0\0\0",
}
_SAVE_AS_PNG = "save the board as a PNG picture"
_UNPACK = "unpack it first"
_OTHERS = {
    f"a PDF document: {_SAVE_AS_PNG}": rb"%PDF-",
    f"a TIFF picture: {_SAVE_AS_PNG}": rb"II[*+]\0|MM\0[*+]",
    f"a HEIF or AVIF picture: {_SAVE_AS_PNG}": rb"\0...ftyp(?:hei|hev|mif|msf|avi)",
    f"a JPEG XL picture: {_SAVE_AS_PNG}": rb"\0\0\0\x0cJXL ",
    f"a Photoshop picture: {_SAVE_AS_PNG}": rb"8BPS\0",
    f"an SVG picture: {_SAVE_AS_PNG}": rb"(?:\xef\xbb\xbf)?\s*(?:<[?!][^>]*>\s*)*<svg",
    f"a video: {_SAVE_AS_PNG}": rb"\0...ftyp|\x1aE\xdf\xa3|RIFF....AVI ",
    "a web page: copy the board itself": rb"(?i:(?:\xef\xbb\xbf)?\s*<(?:!doctype html|html))",
    "a document in RTF: save it as plain text": rb"\{\\rtf",
    "an Office document: save it as plain text or CSV": rb"\xd0\xcf\x11\xe0"
    rb"|PK\x03\x04.{26}(?:\[Content_Types|_rels/|docProps/|xl/|word/|mimetype)",
    f"a ZIP archive: {_UNPACK}": rb"PK\x03\x04",
    f"a compressed file: {_UNPACK}": rb"\x1f\x8b\x08|Rar!\x1a|7z\xbc\xaf|\xfd7zXZ",
    "a NumPy file: print the array, and save that text": rb"\x93NUMPY",
    "an SQLite database": rb"SQLite format 3\0",
}
_HEAD = 1000


def picture_format(data: bytes) -> str | None:
    return _match(_PICTURES, data)


def other_kind(data: bytes) -> str | None:
    """What it is, and perhaps what to do about it."""
    return _match(_OTHERS, data)


def _match(signatures: dict[str, bytes], data: bytes) -> str | None:
    head = data[:_HEAD]
    return next((name for name, start in signatures.items() if re.match(start, head, re.S)), None)
