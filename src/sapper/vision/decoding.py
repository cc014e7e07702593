"""Turns a picture file into pixels. Pillow is imported only when there is one to decode."""

import io
import warnings
import zlib
from collections.abc import Iterator
from contextlib import suppress

import numpy as np

from sapper.errors import ParseError, SapperError
from sapper.i18n import _
from sapper.vision.limits import check_picture_size, too_large
from sapper.vision.tiles import Pixels


def decode_picture(data: bytes, format: str) -> Pixels:
    """The first frame, upright, and over white where it is transparent.

    The page lets the browser decode, so this accepts and turns just what browsers do.
    """
    from PIL import Image, ImageOps

    try:
        with warnings.catch_warnings(action="ignore"):
            if format.upper() == "PNG":
                data = b"".join(_sound_chunks(data))
            elif format.upper() == "GIF":
                data = data[:-1]  # a byte must follow the pixels, though Pillow never reads it
            image: Image.Image = Image.open(io.BytesIO(data), formats=[format.upper()])
            check_picture_size(*image.size)
            image.load()
            if image.format != "WEBP":
                with suppress(Exception):  # a damaged EXIF block turns nothing
                    ImageOps.exif_transpose(image, in_place=True)
            if image.mode.startswith("I"):  # 16-bit grey, which `convert` would clip
                image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
            if image.has_transparency_data:
                layer, image = image.convert("RGBA"), Image.new("RGB", image.size, "white")
                image.paste(layer, mask=layer)
            return np.asarray(image if image.mode == "RGB" else image.convert("RGB"))
    except SapperError:
        raise
    except Image.DecompressionBombError:
        raise too_large() from None
    except Exception as error:  # Pillow's decoders raise many kinds, and list none
        message = _("the {format} picture is damaged or cut short", format=format)
        raise ParseError(message) from error


def _sound_chunks(png: bytes) -> Iterator[bytes]:
    """Up to the end of the pixels, which a further chunk must mark.

    Browsers skip an optional chunk that fails its checksum, where Pillow refuses the file.
    """
    yield png[: (at := 8)]
    has_pixels = False
    while len(chunk := png[at : at + 12 + int.from_bytes(png[at : at + 4])]) >= 8:
        if has_pixels and chunk[4:8] != b"IDAT":
            return
        if chunk[4:5].isupper() or zlib.crc32(chunk[4:-4]) == int.from_bytes(chunk[-4:]):
            yield chunk
        at, has_pixels = at + len(chunk), chunk[4:8] == b"IDAT"
    raise EOFError
