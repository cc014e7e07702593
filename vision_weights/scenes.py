"""Draws a small board among frames and clutter, degrades it, and cuts it into labelled tiles."""

import io
import string
from random import Random

import numpy as np
from PIL import Image, ImageDraw, ImageFilter

from sapper.vision.network import GLYPHS
from sapper.vision.tiles import cut_tiles
from vision_weights import glyphs
from vision_weights.colours import any_colour, plain_ink, shade, vivid
from vision_weights.skins import CELL, COVERED, Skin

SIDE = 5
BORDER = 2
"""How many cells' worth of surroundings lie on each side of the board."""
UNKNOWN = -1
_SYMBOLS = {".": 5, "_": 3, "0": 0.5, "F": 3, "*": 1.3, "?": 0.6, "1": 2, "2": 1.5, "3": 1.5}
_SYMBOLS |= {"4": 1.3, "5": 1.2, "6": 1.1, "7": 0.8, "8": 0.7}


def examples(seed):
    """Tiles, and for each: its glyph, whether it is a cell, and whether that is covered."""
    rng = Random(seed)
    symbols = np.array(rng.choices(list(_SYMBOLS), _SYMBOLS.values(), k=SIDE**2)).reshape(SIDE, -1)
    if rng.random() < 0.4:
        symbols[: rng.randint(2, 3), : rng.randint(2, SIDE)] = rng.choice(".._")
        symbols = np.rot90(symbols, rng.randrange(4))
    image = _degraded(rng, _scene(rng, symbols))
    pixels, count = np.asarray(image), SIDE + 2 * BORDER
    lines = [np.linspace(0, length, count + 1) for length in pixels.shape[:2]]
    jolt = np.random.default_rng(seed).normal
    near = [at + at[1] * (jolt(0, 0.035) + jolt(0, 0.018, len(at))) for at in lines]
    inside = slice(BORDER, BORDER + SIDE + 1)

    cells = _cell_tiles(rng, pixels, near[0][inside], near[1][inside])
    labels = [
        (GLYPHS.index(" " if s in "._" else s), 1, s == "." if s in "._" else UNKNOWN)
        for s in symbols.flat
    ]
    others = []
    for _ in range(8):
        across = rng.choice([BORDER - 1] * 4 + [BORDER + SIDE] * 4 + [0, count - 1])
        row, col = rng.sample([across, rng.randint(BORDER - 1, BORDER + SIDE)], 2)
        others.append(cut_tiles(pixels, near[0][row : row + 2], near[1][col : col + 2])[0, 0])
    others += [_misplaced_tile(rng, pixels, lines) for _ in range(6)]
    labels += [(UNKNOWN, 0, UNKNOWN)] * len(others)
    return np.concatenate([cells, others]).round().astype(np.uint8), np.array(labels, np.int8)


def _cell_tiles(rng, pixels, ys, xs):
    if rng.random() < 0.15:  # a picture that ends at the board's edge, or just inside it
        top, left, bottom, right = (
            round(at[end] + sign * rng.uniform(0, 0.14) * (at[1] - at[0]))
            for end, sign in ((0, 1), (-1, -1))
            for at in (ys, xs)
        )
        pixels, ys, xs = pixels[top:bottom, left:right], ys - top, xs - left
    return np.concatenate(cut_tiles(pixels, ys, xs))


def _misplaced_tile(rng, pixels, lines):
    """A tile of a wrong grid: one that is shifted, or has the wrong pitch."""
    kind = rng.random()
    if kind < 0.35:
        scales, shifts = [1, 1], [rng.choice([0, 0.5, rng.random()]), rng.uniform(0.3, 0.7)]
    elif kind < 0.7:
        scales = [1, rng.choice([0.5, 0.5, 0.67, 1.33, 1.5, 2])]
        shifts = [0, rng.choice([0, 0.5] if scales[1] in (0.5, 2) else [0.33, 0.5])]
    else:
        scales = [rng.choice([0.5, 0.5, 0.33, 1.5, 2, 2, 3])] * 2
        shifts = [rng.choice([0, 0, 0.5, rng.random()]) for _ in range(2)]
    ends = []
    for scale, shift in rng.sample(list(zip(scales, shifts, strict=True)), 2):
        start = rng.randint(BORDER, BORDER + SIDE - 1 - int(scale)) + shift
        ends.append(np.array([start, start + scale]))
    ys, xs = (end * at[1] for end, at in zip(ends, lines, strict=True))
    return cut_tiles(pixels, ys, xs)[0, 0]


def _scene(rng, symbols):
    skin = Skin(rng)
    length, start, end = (SIDE + 2 * BORDER) * CELL, BORDER * CELL, (BORDER + SIDE) * CELL
    ground = rng.choice([any_colour(rng), any_colour(rng), skin.open, skin.line, skin.hidden])
    image = Image.new("RGB", (length, length), ground)
    if rng.random() < 0.25:
        image = _textured(rng, ground, length)
    draw = ImageDraw.Draw(image)
    for _ in range(rng.choice([0, 4, 8, 14])):
        _clutter(rng, draw, length, ground)
    for reach in sorted(
        (rng.expovariate(1 / 16) for _ in range(rng.choice([0, 0, 1, 1, 2, 3, 4]))), reverse=True
    ):
        colour = rng.choice([any_colour(rng), ground, shade(ground, rng.gauss(0, 50))])
        low, high = start - reach, end + reach
        draw.rectangle((low, low, high, high), colour)
        if rng.random() < 0.4:
            draw.polygon([(low, low), (high, low), (low, high)], shade(colour, rng.gauss(0, 70)))
    for (row, col), symbol in np.ndenumerate(symbols):
        image.paste(skin.cell(symbol, (row + col) % 2), (start + col * CELL, start + row * CELL))
    if skin.style == "flat" and rng.random() < 0.6:
        colour = rng.choice([skin.open, shade(skin.hidden, -35)])
        _outline_covered(draw, np.isin(symbols, list(COVERED)), colour, rng.randint(2, 7))
    if rng.random() < 0.25:
        _overlay(rng, draw, start)
    return image


def _textured(rng, ground, length):
    grain = rng.choice([4, 12, 40, 100, 160])
    noise = np.random.default_rng(rng.getrandbits(32)).normal(
        size=(grain, grain, rng.choice([1, 3]))
    )
    coarse = (ground + noise * rng.choice([2, 4, 8, 25])).clip(0, 255).astype(np.uint8)
    return Image.fromarray(coarse).resize((length, length), Image.Resampling.BILINEAR)


def _clutter(rng, draw, length, ground):
    x, y = rng.uniform(-40, length), rng.uniform(-20, length)
    if rng.random() < 0.7:
        y = rng.choice([rng.uniform(0.6, BORDER), rng.uniform(-0.2, 1) + BORDER + SIDE]) * CELL
        x, y = (y - 30, x) if rng.random() < 0.3 else (x, y)
    box = (x, y, x + rng.uniform(20, 200), y + rng.uniform(20, 90))
    match rng.randrange(6):
        case 0:
            draw.rounded_rectangle(box, rng.choice([0, 8]), any_colour(rng), any_colour(rng), 2)
        case 1:
            draw.circle((x, y), rng.uniform(10, 45), vivid(rng), any_colour(rng), 3)
        case 2:
            draw.line(rng.choice([(0, y, length, y), (x, 0, x, length)]), any_colour(rng), 3)
        case _:
            letters = rng.choice([string.ascii_letters + " " * 9, string.digits + ": "])
            face = glyphs.font(glyphs.any_font(rng), rng.choice([16, 24, 32, 44, 64]))
            ink = rng.choice([plain_ink(rng, ground), vivid(rng)])
            draw.text((x, y), "".join(rng.choices(letters, k=rng.randint(3, 24))), ink, face)


def _outline_covered(draw, covered, colour, width):
    for (row, col), is_covered in np.ndenumerate(covered):
        x, y = (BORDER + col) * CELL, (BORDER + row) * CELL
        if row and is_covered != covered[row - 1, col]:
            draw.line((x, y, x + CELL, y), colour, width)
        if col and is_covered != covered[row, col - 1]:
            draw.line((x, y, x, y + CELL), colour, width)


def _overlay(rng, draw, start):
    """A mouse pointer, or a box that someone has drawn around some cells."""
    x, y = (start + rng.randrange(SIDE - 1) * CELL for _ in range(2))
    if rng.random() < 0.5:
        x, y, size = x + rng.uniform(10, CELL), y + rng.uniform(15, CELL), rng.uniform(1.2, 2.4)
        arrow = [(0, 0), (0, 16), (4, 12), (7, 18), (9, 17), (7, 11), (11, 11)]
        fill, rim = rng.sample(["white", "black"], 2)
        draw.polygon([(x + size * dx, y + size * dy) for dx, dy in arrow], fill, rim, 2)
    else:
        box = (x, y, x + CELL * rng.randint(1, 2), y + CELL * rng.randint(1, 2))
        draw.rectangle(box, None, vivid(rng), rng.randint(2, 5))


def _degraded(rng, image):
    pitch = rng.choice([rng.uniform(11.5, 18), rng.uniform(15, 26), rng.uniform(22, 44)])
    size = [round(image.width * pitch / CELL * rng.uniform(0.96, 1.04)) for _ in range(2)]
    filters = Image.Resampling
    image = image.resize(
        size, rng.choice([filters.BOX, filters.BOX, filters.BILINEAR, filters.LANCZOS])
    )
    if rng.random() < 0.2:
        image = image.filter(ImageFilter.GaussianBlur(rng.uniform(0.01, 0.045) * pitch))
    if rng.random() < 0.35:
        packed = io.BytesIO()
        image.save(packed, "JPEG", quality=rng.randint(35, 92))
        image = Image.open(packed).convert("RGB")
    elif rng.random() < 0.06:
        image = image.convert("P").convert("RGB")  # dithered, as in a GIF
    return image
