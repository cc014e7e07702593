"""Random colours, of the kinds that games use."""

import colorsys
from random import Random

# The hue, saturation and value that most games give to each clue.
CUSTOMARY = {
    "1": (0.63, 1, 0.9),
    "2": (0.33, 1, 0.55),
    "3": (0.0, 1, 0.95),
    "4": (0.7, 1, 0.5),
    "5": (0.02, 1, 0.55),
    "6": (0.5, 1, 0.55),
    "7": (0, 0, 0.05),
    "8": (0, 0, 0.5),
}


def from_hsv(hue, saturation, value):
    parts = colorsys.hsv_to_rgb(hue % 1, min(max(saturation, 0), 1), min(max(value, 0), 1))
    return tuple(round(255 * part) for part in parts)


def any_colour(rng: Random):
    saturation = rng.choice([0, 0, rng.random() * 0.25, rng.random() * 0.6, rng.random()])
    return from_hsv(rng.random(), saturation, rng.choice([rng.random(), rng.uniform(0.7, 1.05)]))


def vivid(rng: Random):
    return from_hsv(rng.random(), rng.uniform(0.4, 1.2), rng.uniform(0.4, 1.1))


def red(rng: Random):
    return from_hsv(rng.gauss(0.005, 0.02), rng.uniform(0.6, 1.2), rng.uniform(0.6, 1.1))


def shade(colour, amount):
    return tuple(min(max(round(part + amount), 0), 255) for part in colour)


def lightness(colour):
    return 0.3 * colour[0] + 0.59 * colour[1] + 0.11 * colour[2]


def legible(rng: Random, colour, ground):
    """The colour, made lighter or darker until it stands out from the ground."""
    least = rng.uniform(28, 70)
    while abs(lightness(colour) - lightness(ground)) < least:
        colour = shade(colour, 15 if lightness(ground) < 125 else -15)
    return colour


def plain_ink(rng: Random, ground):
    """Nearly black on a light ground, and nearly white on a dark one."""
    depth = rng.choice([0, rng.randrange(90)])
    return legible(rng, (depth if lightness(ground) > 115 else 255 - depth,) * 3, ground)


def clue_colours(rng: Random, ground):
    scheme = rng.random()
    one = plain_ink(rng, ground) if rng.random() < 0.7 else vivid(rng)
    colours = {}
    for clue in "012345678":
        if scheme < 0.4 and clue in CUSTOMARY:
            hue, saturation, value = CUSTOMARY[clue]
            saturation *= rng.uniform(0.55, 1.2)
            colours[clue] = from_hsv(rng.gauss(hue, 0.03), saturation, rng.gauss(value, 0.1))
        else:
            colours[clue] = vivid(rng) if scheme < 0.72 else one
    return colours
