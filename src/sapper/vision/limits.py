"""The largest picture and board that are read."""

from sapper.errors import LimitExceeded

MAX_PIXELS = 40_000_000
MAX_CELLS = 20_000
TOO_LARGE = f"too large: it may have at most {MAX_PIXELS // 10**6} million pixels"


def check_picture_size(width: int, height: int) -> None:
    if width * height > MAX_PIXELS:
        raise LimitExceeded(f"a picture of {width}x{height} is {TOO_LARGE}")
