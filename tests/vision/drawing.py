"""Draws positions in a few skins. It shares no code and no font with the network's training."""

import io
import random
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw, ImageFont

import sapper

COLOURS = ("blue", "green", "red", "navy", "maroon", "teal", "black", "dimgray")


@dataclass(frozen=True)
class Skin:
    page: str
    hidden: str
    open: str
    line: str | None = None
    inks: tuple[str, ...] = COLOURS
    gap: float = 0
    is_raised: bool = False
    is_chequered: bool = False


SKINS = {
    "classic": Skin("silver", "silver", "silver", "gray", is_raised=True),
    "dark": Skin("#111", "#456", "#222", inks=("#eee",) * 8, gap=0.06),
    "lawn": Skin("white", "#9c5", "#eca", is_chequered=True),
    "lineless": Skin("white", "#444", "white", inks=("#222",) * 8),
}


def played(level, seed, share=0.45):
    """The rows of a game in which this share of the cells is open, with some mines flagged."""
    rng, game = random.Random(seed), sapper.Game(level, seed, first_click="opening")
    rows, cols = game.level.rows, game.level.cols
    game.reveal((rows // 2, cols // 2))
    mines = set(game.layout.mines)
    while True:
        position = game.position
        clues = position.clues
        frontier = {near for cell in clues for near in position.neighbors(cell)} - clues.keys()
        if len(clues) >= share * rows * cols or not frontier - mines:
            break
        for cell in rng.choices(sorted(frontier - mines), k=rows // 3):
            game.reveal(cell)
    for cell in sorted(frontier & mines)[::2]:
        game.flag(cell)
    return tuple(str(game.position).splitlines()[1:])


def draw(rows, skin="classic", cell=24, margin=40):
    """The board's top left corner is `margin` pixels from the picture's, both ways."""
    skin, size = SKINS[skin], 2 * cell
    shape = [2 * (count * cell + 2 * margin) for count in (len(rows[0]), len(rows))]
    picture = Image.new("RGB", shape, skin.page)
    tiles = {(s, odd): _tile(s, odd, skin, size) for s in set("".join(rows)) for odd in (0, 1)}
    for row, line in enumerate(rows):
        for col, symbol in enumerate(line):
            corner = 2 * margin + col * size, 2 * margin + row * size
            picture.paste(tiles[symbol, (row + col) % 2], corner)
    if skin.line:
        box = [2 * margin - 8] * 2 + [length - 2 * margin + 7 for length in shape]
        ImageDraw.Draw(picture).rectangle(box, outline=skin.line, width=8)
    return picture.reduce(2)


def _tile(symbol, is_odd, skin, size):
    tile = Image.new("RGB", (size, size), skin.page)
    pen, is_covered = ImageDraw.Draw(tile), symbol in ".F?"

    def at(*shares):
        return [share * size for share in shares]

    face = at(skin.gap, skin.gap, 1 - skin.gap, 1 - skin.gap)
    pen.rounded_rectangle(face, 2 * skin.gap * size, skin.hidden if is_covered else skin.open)
    if is_covered and skin.is_raised:
        pen.polygon(at(0, 0, 1, 0, 0, 1), "white")
        pen.polygon(at(1, 1, 1, 0, 0, 1), skin.line)
        pen.rectangle(at(0.12, 0.12, 0.86, 0.86), skin.hidden)
    elif skin.line:
        pen.line(at(0, 1, 0, 0, 1, 0), skin.line, 3)
    if symbol == "F":
        pen.line(at(0.35, 0.2, 0.35, 0.8), "black" if skin.line else "#f44", size // 14)
        pen.polygon(at(0.35, 0.2, 0.75, 0.37, 0.35, 0.54), "#e22")
    elif symbol == "*":
        pen.ellipse(at(0.27, 0.27, 0.73, 0.73), skin.inks[6])
        for spike in ((0.5, 0.15, 0.5, 0.85), (0.15, 0.5, 0.85, 0.5)):
            pen.line(at(*spike), skin.inks[6], size // 12)
    elif symbol not in ".0":
        ink = skin.inks[6 if symbol == "?" else int(symbol) - 1]
        font = ImageFont.load_default(size * 0.72)
        pen.text(at(0.5, 0.5), symbol, ink, font, "mm", stroke_width=size // 40)
    return tile.point(lambda level: level * 0.95) if is_odd and skin.is_chequered else tile


def on_desktop(picture, size=(1920, 1080)):
    """Among lines of text and buttons."""
    desktop = Image.new("RGB", size, "#f4f4f0")
    pen, rng, font = ImageDraw.Draw(desktop), random.Random(0), ImageFont.load_default(15)
    words = ("mine", "flag", "14", "the", "opening", "3", "efficiency", "a", "best", "time:")
    for y in range(60, size[1], 22):
        pen.text((20, y), " ".join(rng.choices(words, k=size[0] // 40)), "#222", font)
    for x in range(20, size[0], 110):
        pen.rounded_rectangle((x, 12, x + 100, 44), 6, "#ccd", "gray")
    desktop.paste(picture, ((size[0] - picture.width) // 3, (size[1] - picture.height) // 2))
    return desktop


def encoded(picture, format="PNG", **options):
    picture.save(file := io.BytesIO(), format, **options)
    return file.getvalue()


def pixels(picture):
    return np.asarray(picture.convert("RGB"))
