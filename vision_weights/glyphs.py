"""Draws what stands in a cell: digits, flags and mines, each in a random style."""

import math
from functools import cache
from itertools import pairwise
from pathlib import Path
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont

from vision_weights.colours import any_colour, legible, plain_ink, red, vivid

FONTS = Path("/usr/share/fonts")
FAMILIES = (
    "C059 Cantarell ComicNeue DejaVuSans DejaVuSansMono DejaVuSerif FreeMono Inconsolata Jura Lato "
    "LiberationMono LiberationSans LiberationSerif NimbusSans NotoSansMono OpenSans Oxygen P052 "
    "Play Quicksand Roboto URWBookman URWGothic"
)
CANVAS = 64

# Strokes through a box 4 wide and 8 high, each point a digit for x and one for y.
STROKES = {
    "0": ["00 40 48 08 00", "10 30 41 47 38 18 07 01 10"],
    "1": ["20 28", "11 20 28,08 48", "02 20 28,08 48", "12 20 28,18 38", "00 20 28,08 48",
          "12 30 38", "10 20 28", "02 20 28,02 22,08 48"],
    "2": ["00 40 44 04 08 48", "02 01 10 30 41 43 06 08 48", "01 10 30 41 42 08 48",
          "00 30 41 43 34 14 05 08 48", "01 10 30 41 43 34 15 06 08 48"],
    "3": ["00 40 48 08,04 44", "00 40 48 08,14 44", "00 30 41 43 34 45 47 38 08,14 34",
          "01 10 30 41 43 34 45 47 38 18 07,24 34", "00 40 23 33 45 47 38 18 07"],
    "4": ["00 04 44,40 48", "10 04 44,30 38", "38 30 05 06 46", "00 05 45,31 38", "10 04 44,40 48",
          "20 05 45,33 38"],
    "5": ["40 00 04 44 48 08", "40 00 04 34 45 47 38 08", "40 00 03 33 44 47 38 18 07"],
    "6": ["40 00 08 48 44 04", "30 10 01 07 18 38 47 45 34 04", "00 08 48 44 04",
          "30 20 03 07 18 38 47 45 34 04"],
    "7": ["00 40 48", "00 40 42 26 28", "00 40 18", "02 00 40 43 25 28", "00 40 42 28"],
    "8": ["00 40 48 08 00,04 44", "14 03 01 10 30 41 43 34 14 05 07 18 38 47 45 34"],
    "?": ["02 01 10 30 41 43 24 25,27 28"],
}  # fmt: skip


@cache
def font_files():
    """By family, so that one with many weights is drawn no more often than another."""
    files = sorted(FONTS.rglob("*.[ot]tf"))
    families = [[f for f in files if f.stem.split("-")[0] == name] for name in FAMILIES.split()]
    if not all(families):
        raise SystemExit("some fonts are missing: docs/pictures.md lists their packages")
    return [[f for f in family if "Hairline" not in f.stem] for family in families]


def any_font(rng: Random):
    files = rng.choice(font_files())
    slants = ("Ita", "Obl")
    return rng.choices(files, [1 if any(s in f.stem for s in slants) else 8 for f in files])[0]


@cache
def font(path, size):
    return ImageFont.truetype(path, size, layout_engine=ImageFont.Layout.BASIC)


@cache
def letter(path, text, size=48, extra_weight=0, smooth=True):
    mask = Image.new("L", (2 * size, 2 * size))
    draw = ImageDraw.Draw(mask)
    draw.fontmode = "L" if smooth else "1"
    draw.text((size, size), text, 255, font(path, size), "mm", stroke_width=extra_weight)
    return mask.crop(mask.getbbox())


@cache
def emoji(text):
    image = Image.new("RGBA", (140, 140))
    face = font(next(FONTS.rglob("NotoColorEmoji.ttf")), 109)
    ImageDraw.Draw(image).text((0, 0), text, font=face, embedded_color=True)
    return image.crop(image.getbbox()).reduce(2)


@cache
def symbol(text):
    return letter(next(FONTS.rglob("Symbola*.ttf")), text)


def inked(mask, colour):
    image = Image.new("RGBA", mask.size, colour)
    image.putalpha(mask)
    return image


def outlined(image, colour, shadow=False):
    padded = image.crop((-3, -3, image.width + 3, image.height + 3))
    mask = padded.getchannel("A")
    mask = ImageChops.offset(mask, 2, 2) if shadow else mask.filter(ImageFilter.MaxFilter(3))
    return Image.alpha_composite(inked(mask, colour), padded)


def typeface(rng: Random):
    """A function from a digit or a question mark to its mask."""
    kind = rng.random()
    path = any_font(rng)
    if kind < 0.58:
        weight = rng.choice([0, 0, 0, 1, 1, 2, 3])
        weight = 1 if "Thin" in path.stem else min(weight, 2) if "Bl" in path.stem else weight
        return lambda text: letter(path, text, 48, weight)
    if kind < 0.7:
        size = rng.randint(11, 17)
        return lambda text: _enlarged(letter(path, text, size, 0, False), 4)
    thickness, width = rng.uniform(0.08, 0.25), rng.uniform(0.55, 1.05)
    height = rng.choice([10, 10, 12, 14, 40, 40])
    bold = rng.choice([1, 1, 1.3, 1.5]) if width > 0.75 else 1
    return lambda text: _stroked(rng.choice(STROKES[text]), height, width, thickness, bold)


def _enlarged(mask, factor):
    return mask.resize((mask.width * factor, mask.height * factor), Image.Resampling.NEAREST)


@cache
def _stroke_points(strokes):
    points = []
    for stroke in strokes.split(","):
        corners = [complex(int(x) / 4, int(y) / 8) for x, y in stroke.split()]
        for start, end in pairwise(corners):
            points += [start + (end - start) * step / 12 for step in range(13)]
    return points


def _stroked(strokes, height, width, thickness, bold):
    """A digit drawn with a square pen, which makes blocks, pixel art and seven segments."""
    width = round(height * width)
    tall = max(round(thickness * height), 1)
    wide = min(round(tall * bold), max(width * 2 // 5, 1))
    mask = Image.new("L", (width, height))
    draw = ImageDraw.Draw(mask)
    for point in _stroke_points(strokes):
        x, y = round(point.real * (width - wide)), round(point.imag * (height - tall))
        draw.rectangle((x, y, x + wide - 1, y + tall - 1), 255)
    return _enlarged(mask.crop(mask.getbbox()), 40 // height)


def flag(rng: Random, ground):
    kind = rng.random()
    ink = plain_ink(rng, ground)
    cloth = rng.choice([red(rng), red(rng), red(rng), ink, legible(rng, vivid(rng), ground)])
    if math.dist(cloth, ground) < 70:
        cloth = ink
    if kind < 0.1:
        return emoji(rng.choice("🚩🚩🚩🚩🚩🚩⛳🏁🏴🏳📍❗"))
    if kind < 0.18:
        return inked(symbol(rng.choice("⚑⚑⚑⚐🚩🏴🏳🏲🏱▶▲")), cloth)
    if kind < 0.23:
        return inked(letter(any_font(rng), rng.choice("FFFP!"), 48, 1), cloth)
    image = Image.new("RGBA", (CANVAS, CANVAS))
    draw = ImageDraw.Draw(image)
    pole = rng.choice([ink, ink, cloth, (0, 0, 0), any_colour(rng)])
    x, width = 22, rng.uniform(20, 40)
    top, drop, thick = 6 + rng.choice([0, 0, 3]), rng.uniform(20, 36), rng.randint(2, 7)
    has_base = rng.random() < 0.55
    draw.rectangle((x - thick / 2, 6, x + thick / 2, 58), pole)
    if has_base:
        _flag_base(rng, draw, x + rng.choice([0, 0, 3]), pole)
    wave = rng.choice([0, 0, rng.uniform(-4, 4)])
    narrowing = rng.choice([1, 1, 1, 0, 0, 0.4])
    tip = rng.choice([0.5, 0.5, rng.uniform(0.2, 1)])
    upper, lower = [], []
    for along in (step / 8 for step in range(9)):
        y = top + wave * math.sin(along * 2 * math.pi)
        at = x - thick / 2 + along * width
        upper.append((at, y + along * narrowing * drop * tip))
        lower.append((at, y + drop - along * narrowing * drop * (1 - tip)))
    notch = [(x + width * 0.6, top + drop / 2)] if not narrowing and rng.random() < 0.3 else []
    style = rng.random()
    outline = pole if style < 0.2 else None
    draw.polygon(upper + notch + lower[::-1], None if style < 0.06 else cloth, outline, 3)
    if rng.random() < (0.55 if has_base else 0.15):
        image = image.transpose(Image.Transpose.FLIP_LEFT_RIGHT)
    if rng.random() < 0.2:
        image = image.rotate(rng.uniform(-25, 25), expand=True)
    return _finished(rng, image)


def _flag_base(rng, draw, x, colour):
    half, height = rng.uniform(8, 22), rng.uniform(4, 15)
    match rng.randrange(4):
        case 0:
            draw.rectangle((x - half, 58 - height / 2, x + half, 58), colour)
        case 1:
            draw.polygon([(x - half, 58), (x, 54 - height), (x + half, 58)], colour)
        case 2:
            draw.rectangle((x - half, 58 - height * 0.65, x + half, 58), colour)
            draw.rectangle((x - half / 2, 58 - height, x + half / 2, 58), colour)
        case 3:
            draw.pieslice((x - half, 58 - height, x + half, 58 + height), 180, 360, colour)


def mine(rng: Random, ground):
    kind = rng.random()
    ink = legible(rng, rng.choice([(0, 0, 0), plain_ink(rng, ground), any_colour(rng)]), ground)
    if kind < 0.14:
        return emoji(rng.choice("💣💣💣💣💥💀🌼"))
    if kind < 0.26:
        return inked(symbol(rng.choice("💣💣✹✸✱✳☀☼⚙☢☠*")), ink)
    image = Image.new("RGBA", (CANVAS, CANVAS))
    draw = ImageDraw.Draw(image)
    radius, spikes = rng.uniform(15, 24), rng.choice([0, 0, 4, 6, 8, 8, 8, 8, 12])
    thick, slant = rng.randint(3, 9), rng.choice([1, 0.85])
    for spike in range(spikes):
        angle, reach = 2 * math.pi * spike / spikes, 30 * (slant if spike % 2 else 1)
        draw.line((32, 32, 32 + reach * math.cos(angle), 32 + reach * math.sin(angle)), ink, thick)
    draw.circle((32, 32), radius, ink)
    if not spikes and rng.random() < 0.6:
        end = (32 + rng.choice([-22, 0, 22, 22]), 6)
        draw.line((32, 32, *end), ink, thick)
        draw.circle(end, 4, rng.choice([ink, red(rng), (255, 200, 0)]))
    if rng.random() < 0.6:
        at = rng.choice([25, 25, 32])
        draw.circle((at, at), rng.uniform(3, 6), rng.choice([(255, 255, 255), ground, vivid(rng)]))
    return _finished(rng, image)


def crossed(rng: Random, image):
    """How a lost game shows a wrong flag."""
    image = image.copy()
    draw, colour, thick = ImageDraw.Draw(image), red(rng), max(image.width // rng.randint(6, 11), 1)
    draw.line((0, 0, *image.size), colour, thick)
    draw.line((0, image.height, image.width, 0), colour, thick)
    return image


def _finished(rng, image):
    image = image.crop(image.getbbox())
    if rng.random() < 0.25:
        coarse = rng.randint(8, 13)
        image = image.resize((coarse, coarse), Image.Resampling.BOX).resize(image.size, 0)
    return image
