"""Measure the outside of a body that stands on a plain ground."""

import numpy as np

from deckgen.validate.edges import Edge, Sight, look, read_strip, straight_edge, turn_of
from deckgen.validate.geometry import Rect
from deckgen.validate.shadows import past_shadow
from deckgen.validate.surface import Colour, Surface, contrast, median_colour

_CORNERS = 5.0  # mm left unread at each end of a side, where corners may be round


def _edges(
    surface: Surface, rect: Rect, slack: float, ground: Colour, sight: Sight
) -> list[Edge | None]:
    """The edges within `slack` of a rectangle's sides, as depths inside it."""
    margin = slack + 0.2 + sight.blur
    reach = 2 * margin + 0.8
    guard = margin - slack / 3
    edges: list[Edge | None] = []
    for side in range(4):
        along, strip = look(surface, rect.grown(margin), side, reach, sight.step, _CORNERS, ground)
        local = median_colour(strip[:, :2]) if sight.noisy else ground
        if contrast(np.array([local], np.uint8), ground)[0] > 25:
            local = ground
        if sight.scan and (shadowed := past_shadow(strip, ground, sight)):
            strip, local = shadowed
        # A neighbour may reach into the strip, but stops short of the body.
        readings = read_strip(along, strip, local, sight, guard=guard)
        edge = straight_edge(readings, sight.scatter)
        if edge and edge.share >= 0.45:
            edges.append(Edge(edge.depth - margin, edge.slope, edge.on))
        else:
            edges.append(None)
    return edges


def tilt(surface: Surface, rough: Rect, ground: Colour, sight: Sight) -> float | None:
    """The exact angle of a body that has at least two straight sides."""
    edges = _edges(surface, rough, 0.8, ground, sight)
    return rough.angle + turn_of(edges) if sum(map(bool, edges)) >= 2 else None


def outline(surface: Surface, rough: Rect, ground: Colour, sight: Sight) -> Rect | None:
    """The exact rectangle of a body, or None if it has not four straight sides."""
    rect = rough
    for slack in (0.8, 0.15):
        edges = _edges(surface, rect, slack, ground, sight)
        depths = [edge.depth for edge in edges if edge]
        if len(depths) < 4:
            return None
        rect = rect.inset(*depths).turned(turn_of(edges))
    return rect
