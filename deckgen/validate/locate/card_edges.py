"""Which step of colour on each side of a scanned card is its edge, and which is its shadow."""

from dataclasses import dataclass

import numpy as np

from deckgen.validate.locate.glass import Glass
from deckgen.validate.model.geometry import Rect
from deckgen.validate.model.medians import median
from deckgen.validate.model.surface import Floats, Surface, could_be_paper
from deckgen.validate.vision.ground import darkening, rgb, tint, unlikeness
from deckgen.validate.vision.profiles import FittedEdge, Profile, Step
from deckgen.validate.vision.quads import Quad, fitted_rect

_OUTSIDE = 6.0  # mm beyond a rough side: an edge too faint for the overview is a border away
_INSIDE = 6.5  # mm within it: past a shadow or a gap that it took in, and past a border
_CLEAR = 0.7  # mm outside a rough side from which the ground is clear of the edge's blur
_SHADE = 7.0  # levels of tint that a shadow stays under,
_SHADE_SPREAD = 0.12  # and this share of the ground's own colourfulness more
_BLEEDING = 0.15  # of a strong ink's tint, that JPEG spreads into a narrow shadow beside it
_SOFT = 2.0  # times the width of the card's sharp steps: a shadow fades out, and paper stops
_SMEAR = 0.27  # of a step's width beyond theirs, by which its middle may miss the edge
_WIDEST_SHADOW = 4.0  # mm
_THIN = 0.5  # mm: a darker line than this all round a card may be its own cut edge, in shade
_IN_THE_LINE = 0.1  # mm of doubt where such a line alone parts paper from a lid just like it
_PRINTED = 60.0  # levels of contrast that such a line reaches only if it is ink
_CLEAR_FILM = 60.0  # levels by which a sleeve changes the colour of the lid
_OTHER_HUE = 20.0  # levels of tint
_LEAST_LAG = 0.15  # mm; JPEG moves colour by less
_ALIKE = 0.3  # of a band's contrast, within which another side's band is the same ink
_CLEAR_STEP = 10.0  # levels; a lower step may be the texture of paper or ink
_SHARP_SHADOW = 1.0  # mm: a card is too thin to cast a wider shadow with a sharp outline
_AT_THE_GLASS = 0.3  # mm of ground that must show between a card and the edge of the scan
_NOT_GROUND = 30.0  # levels of unlikeness,
_DEEP_SHADOW = 0.1  # and this share of the ground's brightness more, for a shadow on it


@dataclass(frozen=True, slots=True)
class Side:
    """One edge of a card, and what lies on either hand of it."""

    edge: FittedEdge
    rim_width: float  # mm to the next clear step
    film: float  # mm inside the edge through which the lid still shows
    ground: Floats  # RGB
    rim: Floats  # the colour just inside the edge
    shadowed: bool
    ink: FittedEdge | None  # where ink begins, if the rim is bare paper


@dataclass(frozen=True, slots=True)
class _View:
    """One side's profile, with its steps from the ground inwards."""

    profile: Profile
    ground: Floats
    steps: list[Step]
    bare: bool  # the ground shows outside it
    crowded: bool  # another card lies in its strip
    at_glass: bool  # its strip starts at the edge of the scan

    def is_shade(self, colour: Floats, smear: float = 0.0) -> bool:
        """Whether a colour is the ground's own, lit or shaded, give or take `smear` levels."""
        if darkening(colour, self.ground) < _SHADE:
            return bool(np.abs(colour - self.ground).max() < _SHADE)
        return bool(
            tint(colour, self.ground) < _SHADE + _SHADE_SPREAD * np.ptp(self.ground) + smear
        )


@dataclass(frozen=True, slots=True)
class Outline:
    """`sides` are in the order of the quad's, with None for one that was not found."""

    sides: list[Side | None]
    cropped: bool  # by the edge of the scan
    touching: bool  # something else lies against it


def card_outline(surface: Surface, glass: Glass, quad: Quad) -> Outline:
    """The exact edges of the card that a quad roughly outlines."""
    views = [_view(surface, glass, quad, number) for number in range(4)]
    widths = [max(view.steps, key=lambda step: step.height).width for view in views if view.steps]
    sharp = float(median(widths)) if widths else 0.0
    sides = [_side(view, [v for v in views if v is not view], sharp) for view in views]
    lost = any(line.is_page_edge and not side for line, side in zip(quad.sides, sides, strict=True))
    blocked = [view for view in views if not view.bare]
    return Outline(sides, lost or any(view.at_glass for view in blocked), bool(blocked))


def enclosed(edges: list[FittedEdge]) -> tuple[Rect, float]:
    """The rectangle within four edges, and the mm by which its width or height may be out."""
    corners = []
    for edge, following in zip(edges, edges[1:] + edges[:1], strict=True):
        run, other = edge.end - edge.start, following.end - following.start
        corners.append(
            edge.start + run * ((following.start - edge.start) / other).imag / (run / other).imag
        )
    lengths = np.abs(np.diff(corners, prepend=corners[-1]))
    # Sides that are not parallel have no one distance: it varies by half their spread each way.
    uncertainty = max(
        edges[k].uncertainty + edges[k + 2].uncertainty + abs(lengths[k - 1] - lengths[k + 1]) / 2
        for k in (0, 1)
    )
    return fitted_rect(np.array(corners)), float(uncertainty)


def _view(surface: Surface, glass: Glass, quad: Quad, number: int) -> _View:
    """The profile of one side, read from where the ground shows outside it."""
    profile = Profile(surface, quad.ends(number), _OUTSIDE, _INSIDE)
    depths = profile.depths
    middle = profile.point(depths, np.zeros(1))
    ground = glass.ground.at(middle[0:1])[0]
    start = float(depths[profile.visible.argmax()])
    unlike = unlikeness(profile.colours, ground)
    neighbours = [other.rect for other in glass.cards if other is not quad]
    taken = [d for d, p in zip(depths, middle, strict=True) if _in_any(neighbours, p, quad.rect)]
    if taken:
        # Either rough side may have taken in the gap, so start from its barest part.
        reach = max(-max(taken), _INSIDE / 2)
        between = (depths > max(taken) - _CLEAR) & (depths < (reach if max(taken) > -_CLEAR else 0))
        cost = unlike + np.abs(depths - max(taken) / 2)
        start = float(depths[between][cost[between].argmin()]) if between.any() else -_CLEAR
    elif start < -_CLEAR:
        # Something that was not recognised may lie further out, such as the scanner's frame.
        beyond = (depths >= start) & (depths < -_CLEAR)
        bare = beyond & (unlike <= unlike[beyond].min() + _SHADE)
        start = float(depths[bare.argmax()])
    here = profile.colour_between(start, start + _AT_THE_GLASS)
    at_glass = not profile.visible[0] and start - depths[profile.visible.argmax()] < _AT_THE_GLASS
    is_bare = bool(unlikeness(here, ground) <= _NOT_GROUND + _DEEP_SHADOW * ground.max())
    if np.abs(here - ground).max() < _NOT_GROUND and darkening(here, ground) < _SHADE * 2:
        ground = here
    return _View(profile, ground, profile.steps(start), is_bare, bool(taken), at_glass)


def _in_any(rects: list[Rect], point: complex, own: Rect) -> bool:
    inside_own = own.grown(-_CLEAR).contains(point.real, point.imag)
    return not inside_own and any(rect.contains(point.real, point.imag) for rect in rects)


def _side(view: _View, others: list[_View], sharp: float) -> Side | None:
    """The first step that leads into neither the ground nor a shadow."""
    shadowed, doubt = False, 0.0
    for number, step in enumerate(view.steps):
        later = [s for s in view.steps[number + 1 :] if s.height >= min(_CLEAR_STEP, step.height)]
        room = later[0].depth - step.depth if later else np.inf
        soft = step.width > _SOFT * sharp
        if _is_streak(step, view, others):
            continue
        if _leads_into_shadow(step, later[0] if later else None, view, others, sharp):
            shadowed = True
            doubt = max(doubt, room if room > _SHARP_SHADOW and not soft else 0.0)
            continue
        if edge := view.profile.fit(step, view.steps):
            doubt = max(doubt, _SMEAR * (step.width - sharp))
            if shadowed and np.abs(step.inner - view.ground).max() < _SHADE:
                # Beside another card, the line may be that one's shadow.
                doubt = max(doubt, _SHARP_SHADOW if view.crowded else _IN_THE_LINE)
            lag = _hue_lag(step, room, view)
            film, ink = _film(step, later, view), _first_ink(later, view)
            edge = edge.moved_in(lag, doubt + lag / 2)
            return Side(edge, room, film, view.ground, step.inner, shadowed, ink)
        if step.depth > -_CLEAR:
            break
    return None


def _hue_lag(step: Step, room: float, view: _View) -> float:
    """The mm after a darkening at which the hue changes: a shadow as dark as the ink beside it."""
    depths = view.profile.depths - step.depth
    near = (depths > -_THIN) & (depths < min(_SHARP_SHADOW, room - _THIN))
    if _rises(step) or room < _SHARP_SHADOW + _THIN or not near.any():
        return 0.0
    tints = tint(view.profile.colours[near], view.ground)
    if tints[-1] < _OTHER_HUE:
        return 0.0
    lag = float(depths[near][np.flatnonzero(tints < tints[-1] / 2).max(initial=0)])
    return lag if lag > _LEAST_LAG else 0.0


def _film(edge: Step, later: list[Step], view: _View) -> float:
    """The width of a clear sleeve or tape: at most a glint, and then the lid's colour again."""
    width = 0.0
    for step in later:
        depth = step.depth - edge.depth
        if np.abs(step.outer - view.ground).max() < _CLEAR_FILM:
            width = depth
        elif depth - width > _SHARP_SHADOW:
            break
    return width


def _first_ink(steps: list[Step], view: _View) -> FittedEdge | None:
    inked = (step for step in steps if step.height >= _CLEAR_STEP and not _rises(step))
    step = next(inked, None)
    return view.profile.fit(step, view.steps) if step else None


def _is_streak(step: Step, view: _View, others: list[_View]) -> bool:
    """Whether a step is the ground's own: a fold, a blotch, or a line that the sensor drew."""
    if could_be_paper(rgb(view.ground)) and darkening(step.outer, view.ground) > _SHADE / 2:
        return False  # a shadow may end at paper just like the lid
    change = np.abs(step.inner - view.ground).max()
    recovers = change < min(np.abs(step.outer - view.ground).max(), _CLEAR_STEP)
    if (
        recovers
        or change < _SHADE / 2
        or (step.depth < -_CLEAR and view.is_shade(step.inner) and _rises(step))
    ):
        return True
    return step.height < _CLEAR_STEP and change < _NOT_GROUND and not _all_round(step, view, others)


def _leads_into_shadow(
    step: Step, following: Step | None, view: _View, others: list[_View], sharp: float
) -> bool:
    """A shadow is a narrow band of the ground's own colour, darker, on one or two sides."""
    if following is None or _rises(step):
        return False
    room = following.depth - step.depth
    thin = room < _THIN and _rises(following)
    smear = _BLEEDING * float(tint(following.inner, view.ground)) if room < _SHARP_SHADOW else 0.0
    if room > _WIDEST_SHADOW or not (thin or view.is_shade(step.inner, smear)):
        return False
    printed = not thin or np.abs(step.inner - view.ground).max() > _PRINTED
    return not (printed and _all_round(step, view, others, _SOFT * sharp))


def _rises(step: Step) -> bool:
    """Whether the colour inside a step is the lighter."""
    return bool(step.inner.sum() > step.outer.sum())


def _all_round(step: Step, view: _View, others: list[_View], widest: float = np.inf) -> bool:
    """Whether two other sides have a step into the same colour, no wider than `widest` mm."""
    change = step.inner - view.ground
    slack = max(_SHADE / 2, _ALIKE * np.abs(change).max())

    def alike(each: Step, ground: Floats, slack: float = slack) -> bool:
        misses = np.abs([each.inner - step.inner, each.inner - ground - change]).max(axis=1)
        return each.width <= widest and bool(misses.min() <= slack)

    def repeats(each: Step, side: _View) -> bool:
        return any(
            later.depth > each.depth + _THIN and alike(later, side.ground, 2 * slack)
            for later in side.steps
            if later.height >= _CLEAR_STEP and not _rises(later)
        )

    # If this side has the band twice, the inner may be a frame: the others must have it twice too.
    twice = repeats(step, view)
    matches = [
        any(
            alike(each, other.ground) and (not twice or repeats(each, other))
            for each in other.steps
        )
        for other in others
    ]
    return sum(matches) >= 2
