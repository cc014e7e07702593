"""Turns a picture file into pixels. Pillow is imported only when there is one to decode."""

import io
import warnings

import numpy as np

from sapper.errors import LimitExceeded, ParseError, SapperError
from sapper.vision.limits import TOO_LARGE, check_picture_size
from sapper.vision.tiles import Pixels


def decode_picture(data: bytes, format: str) -> Pixels:
    """The first frame, upright, and over white where it is transparent."""
    from PIL import Image, ImageOps

    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(io.BytesIO(data), formats=[format.upper()])
            check_picture_size(*image.size)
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
        raise LimitExceeded(f"the picture is {TOO_LARGE}") from None
    except Exception as error:  # Pillow's decoders raise many kinds, and list none
        raise ParseError(f"the {format} picture is damaged or cut short") from error
