"""Outlines to and from Skia, which strokes and merges them in single precision."""

import pathops

from deckgen.drawing.outline import Outline, OutlinePen

# Skia's tolerances are absolute, so work is scaled to about this size first.
WORKING_SIZE = 1000.0


def to_skia(outline: Outline, even_odd: bool = False) -> pathops.Path:
    rule = pathops.FillType.EVEN_ODD if even_odd else pathops.FillType.WINDING
    path = pathops.Path(fillType=rule)
    for verb, points in outline.segments:
        if verb == "C":
            path.cubicTo(*points[0], *points[1], *points[2])
        elif verb == "L":
            path.lineTo(*points[0])
        elif verb == "M":
            path.moveTo(*points[0])
        else:
            path.close()
    return path


def from_skia(path: pathops.Path) -> Outline:
    pen = OutlinePen()
    steps = {
        pathops.PathVerb.MOVE: pen.moveTo,
        pathops.PathVerb.LINE: pen.lineTo,
        pathops.PathVerb.QUAD: pen.qCurveTo,
        pathops.PathVerb.CUBIC: pen.curveTo,
        pathops.PathVerb.CLOSE: pen.closePath,
    }
    for verb, points in path:
        steps[verb](*points)
    return pen.outline
