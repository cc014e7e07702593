"""A made-up look for a board: random faces for its cells, with random glyphs on them."""

from random import Random

import numpy as np
from PIL import Image, ImageDraw

from vision_weights import glyphs
from vision_weights.colours import any_colour, clue_colours, legible, plain_ink, red, shade, vivid

CELL = 48
COVERED = ".F?"
_Y, _X = np.mgrid[-1 : 1 : CELL * 1j, -1 : 1 : CELL * 1j]


class Skin:
    """Draws the symbols 0 to 8, `_` for an empty cell, `.` for a hidden one, `F`, `*` and `?`."""

    def __init__(self, rng: Random):
        self.rng = rng
        self.style = rng.choices(["bevel", "lines", "gaps", "flat"], [28, 22, 30, 20])[0]
        self.hidden = any_colour(rng)
        is_shaded = rng.random() < (0.75 if self.style == "bevel" else 0.35)
        self.open = shade(self.hidden, rng.uniform(-45, 45)) if is_shaded else any_colour(rng)
        self.line = rng.choice([shade(self.open, rng.choice([-1, -1, 1]) * rng.uniform(12, 90))] * 2
                               + [any_colour(rng)])  # fmt: skip
        self.line_width = rng.choice([1, 2, 2, 3, 3, 4])
        self.gap = rng.choice([1, 1, 1, 2, 2, 2, 3, 3, 4, 5, 7])
        self.rounding = rng.choice([0, 0, 0, 3, 5, 8, 12, 24 if rng.random() < 0.4 else 4])
        self.open_has_face = self.style != "gaps" or rng.random() < 0.72
        if not self.open_has_face:
            self.line = self.open
        is_chequered = rng.random() < (0.6 if self.style == "flat" else 0.05)
        self.chequer = rng.uniform(2, 16) * is_chequered
        self.bevel = rng.randint(2, 7), rng.uniform(15, 90), rng.uniform(15, 90)
        self.has_coloured_faces = rng.random() < 0.12
        self.faces = {True: self._face(self.hidden, True), False: self._face(self.open, False)}
        self.typeface = glyphs.typeface(rng)
        self.inks = clue_colours(rng, self.open)
        self.height = CELL * rng.choice([rng.uniform(0.3, 0.65), rng.uniform(0.5, 0.8)])
        self.stretch = rng.choice([1, 1, rng.uniform(0.55, 1.45)])
        sloppiness = rng.choice([1, 1, 1, 2.2])
        self.offset = rng.gauss(0, 1.2 * sloppiness), rng.gauss(0, 1.7 * sloppiness)
        self.outline = rng.random() < 0.12 and any_colour(rng)

    def cell(self, symbol, is_odd):
        rng = self.rng
        is_covered = symbol in COVERED or (symbol == "*" and rng.random() < 0.3)
        ground = self.hidden if is_covered else self.open
        recolouring = 0.2 if symbol in "F*" else self.has_coloured_faces * symbol.isdigit()
        if rng.random() < recolouring:
            ground = rng.choice([any_colour, vivid, red if symbol == "*" else any_colour])(rng)
            image = self._face(ground, is_covered)
        else:
            image = self.faces[is_covered].copy()
        if is_odd and self.chequer:
            image = Image.fromarray((np.asarray(image) - self.chequer).clip(0).astype(np.uint8))
        if symbol not in "._":
            glyph = self._glyph(symbol, ground)
            left = (CELL - glyph.width) / 2 + self.offset[0] + rng.gauss(0, 0.7)
            top = (CELL - glyph.height) / 2 + self.offset[1]
            image.paste(glyph, (round(left), round(top)), glyph)
        return image

    def _glyph(self, symbol, ground):
        rng = self.rng
        if symbol in "F*":
            is_crossed = symbol == "F" and rng.random() < 0.07
            draw = (
                glyphs.mine if symbol == "*" or (is_crossed and rng.random() < 0.7) else glyphs.flag
            )
            glyph = glyphs.crossed(rng, draw(rng, ground)) if is_crossed else draw(rng, ground)
            scale, stretch = (
                CELL * rng.uniform(0.42, 0.88) / max(glyph.size),
                rng.uniform(0.85, 1.15),
            )
        else:
            ink = legible(rng, self.inks.get(symbol) or plain_ink(rng, ground), ground)
            glyph = glyphs.inked(self.typeface(symbol), ink)
            scale, stretch = self.height / glyph.height, self.stretch
        width = min(max(round(glyph.width * scale * stretch), 2), CELL - 8)
        glyph = glyph.resize((width, round(glyph.height * scale)), Image.Resampling.BILINEAR)
        return glyphs.outlined(glyph, self.outline, self.gap % 2) if self.outline else glyph

    def _face(self, colour, is_covered):
        rng, last = self.rng, CELL - 1
        image = _lit(rng, colour, 0.4 if is_covered else 0.15)
        draw = ImageDraw.Draw(image)
        if is_covered and (self.style == "bevel" or (self.style != "flat" and rng.random() < 0.2)):
            _bevel(draw, colour, *self.bevel)
            if self.style == "bevel" and rng.random() < 0.6:
                return image
        elif self.style != "flat" and rng.random() < 0.12:
            _bevel(draw, colour, rng.randint(2, 5), -rng.uniform(15, 60), -rng.uniform(0, 40))
        if rng.random() < 0.04:
            draw.circle((CELL / 2, CELL / 2), rng.uniform(1, 3), shade(colour, rng.gauss(0, 60)))
        if self.style == "gaps" and (is_covered or self.open_has_face):
            box = (self.gap, self.gap, last - self.gap, last - self.gap)
            if rng.random() < 0.25:
                rim = shade(colour, rng.uniform(-70, 50))
                draw.rounded_rectangle(box, self.rounding, None, rim, rng.randint(1, 4))
            if is_covered and rng.random() < 0.15:  # a lip, as on a key
                draw.rectangle((0, box[3] - rng.randint(2, 6), CELL, CELL), shade(colour, -45))
            mask = Image.new("L", image.size)
            ImageDraw.Draw(mask).rounded_rectangle(box, self.rounding, 255)
            return Image.composite(image, Image.new("RGB", image.size, self.line), mask)
        if self.style in ("bevel", "lines"):
            before = self.line_width if self.gap % 2 else (self.line_width + 1) // 2
            box = (before, before, last - self.line_width + before, last - self.line_width + before)
            lined = Image.new("RGB", image.size, self.line)
            lined.paste(image.crop((*box[:2], box[2] + 1, box[3] + 1)), box[:2])
            if self.rounding == 12:  # dotted lines
                dots = (np.indices((CELL, CELL)) // 3).sum(0) % 2 * 255
                return Image.composite(lined, image, Image.fromarray(dots.astype(np.uint8)))
            return lined
        return image


def _lit(rng, colour, chance):
    """A square of one colour, perhaps with a gradient, a gloss or a texture."""
    if rng.random() > chance:
        return Image.new("RGB", (CELL, CELL), colour)
    grain = rng.choice([4, 8, 16, 48])
    noise = np.random.default_rng(rng.getrandbits(32)).normal(0, 0.3, (grain, grain))
    light = rng.choice([
        _Y, _Y + _X, _X**2 + _Y**2, np.sign(_Y + rng.uniform(0, 0.6)) / 2,
        np.hypot(_X + 0.4, _Y + 0.4), np.maximum(abs(_X), abs(_Y)) > rng.uniform(0.5, 0.8),
        np.sin((_X + _Y) * rng.uniform(6, 14)) / 3, np.kron(noise, np.ones((CELL // grain,) * 2)),
    ])  # fmt: skip
    lit = np.array(colour) + light[..., None] * rng.gauss(0, rng.choice([15, 35]))
    return Image.fromarray(lit.clip(0, 255).astype(np.uint8))


def _bevel(draw, colour, width, lighter, darker):
    last, inner = CELL - 1, CELL - 1 - width
    corners = [(last, 0), (inner, width)], [(width, inner), (0, last)]
    draw.polygon([(0, 0), *corners[0], (width, width), *corners[1]], shade(colour, lighter))
    draw.polygon([(last, last), *corners[0], (inner, inner), *corners[1]], shade(colour, -darker))
