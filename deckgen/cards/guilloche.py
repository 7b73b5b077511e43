"""Engine-turned line work, computed as a rose engine would cut it."""

import math

from deckgen.cards.ornaments import HAIRLINE
from deckgen.drawing.figures import rectangle, spline
from deckgen.drawing.geometry import Box, Point, polar
from deckgen.drawing.inks import Ink
from deckgen.drawing.outline import Outline
from deckgen.drawing.shapes import Group, Stamp, Stroke, place

_STEPS_PER_WAVE = 4
_QUARTER = 2 * math.pi / _STEPS_PER_WAVE


def _rose(inner: float, outer: float, lobes: int) -> Outline:
    middle, swing = (inner + outer) / 2, (outer - inner) / 2
    steps = lobes * _STEPS_PER_WAVE
    points: list[Point] = []
    tangents: list[Point] = []
    for step in range(steps + 1):
        bearing, phase = 360 * step / steps, step * _QUARTER
        radius = middle + swing * math.cos(phase)
        outward = polar(-swing * math.sin(phase) * _QUARTER, bearing)
        onward = polar(radius * 2 * math.pi / steps, bearing + 90)
        points.append(polar(radius, bearing))
        tangents.append((outward[0] + onward[0], outward[1] + onward[1]))
    return spline(points, tangents)


def rosette(
    inner: float, outer: float, lobes: int, strands: int, ink: Ink, width: float = HAIRLINE
) -> Group:
    """A woven ring about the origin. An even number of lobes makes it the same when turned."""
    reach = 2 * (outer + width)
    strand = Stamp((Stroke(_rose(inner, outer, lobes), width),), Box.centred(reach, reach))
    turns = (360 / lobes * index / strands for index in range(strands))
    return Group(tuple(place(strand, turn=turn) for turn in turns), ink=ink)


def _wave(waves: int, wavelength: float, swing: float) -> Outline:
    """A cosine along the y axis, `waves` long each side of the origin."""
    steps = range(-waves * _STEPS_PER_WAVE, waves * _STEPS_PER_WAVE + 1)
    rise = wavelength / _STEPS_PER_WAVE
    points = [(swing * math.cos(step * _QUARTER), step * rise) for step in steps]
    tangents = [(-swing * math.sin(step * _QUARTER) * _QUARTER, rise) for step in steps]
    return spline(points, tangents)


def lattice(box: Box, wavelength: float, swing: float, pitch: float, ink: Ink) -> Group:
    """Crossing waves over a box centred on the origin. They overrun it: clip the result."""
    wave = _wave(math.ceil(box.bottom / wavelength), wavelength, swing)
    strand = Stamp((Stroke(wave, HAIRLINE),), wave.bounds.grown(1))
    columns = math.ceil((box.right + swing) / pitch)
    return Group(
        tuple(
            place(strand, (column * pitch, 0), turn=turn)
            for column in range(-columns, columns + 1)
            for turn in (0, 180)
        ),
        ink=ink,
    )


def braid(length: float, waves: int, swing: float, strands: int, ink: Ink) -> Group:
    """A woven ribbon along the y axis, centred on the origin."""
    wavelength = length / waves
    wave = _wave(waves // 2 + 2, wavelength, swing)
    strand = Stamp((Stroke(wave, HAIRLINE),), wave.bounds.grown(1))
    shifts = (wavelength * index / strands for index in range(strands))
    window = rectangle(Box.centred(2 * swing + 1, length))
    return Group(tuple(place(strand, (0, shift)) for shift in shifts), ink=ink, clip=window)
