"""The accent that shows on a page, as parts that are each foiled whole or not at all."""

import math
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, reduce

import numpy as np

from deckgen.drawing.geometry import IDENTITY, Affine
from deckgen.drawing.palette import Role, RoleOrInk
from deckgen.drawing.shapes import Fill, Group, Shape, Stamp, Stroke, Text
from deckgen.press.foil import LINE
from deckgen.press.foil.regions import Region, region_of, union, within, without

_Clip = tuple[Group, Affine]

_SLIP = (0.005, 0.003)  # mm


@dataclass(frozen=True, eq=False)
class Mark:
    """One shape where the page puts it. `placing` is the same for the marks of one group."""

    shape: Fill | Stroke | Text
    transform: Affine
    clips: tuple[_Clip, ...]
    placing: tuple[int, Affine]
    is_accent: bool

    @cached_property
    def region(self) -> Region:
        clips = (region_of(Fill(group.clip), at) for group, at in self.clips if group.clip)
        return reduce(within, clips, region_of(self.shape, self.transform))

    @cached_property
    def bounds(self) -> tuple[float, ...]:
        """Of the region before it is clipped, which costs far less to find."""
        return tuple(region_of(self.shape, self.transform).controlPointBounds)

    def drawn(self, ink: RoleOrInk) -> Shape:
        """The mark alone, in another ink."""
        shape = Group((replace(self.shape, ink=ink),), self.transform)
        for group, at in self.clips:
            shape = Group((shape,), clip=group.clip and group.clip.transformed(at))
        return shape

    @property
    def scale(self) -> float:
        return math.hypot(self.transform.a, self.transform.b)

    @property
    def is_hairline(self) -> bool:
        return isinstance(self.shape, Stroke) and self.shape.width * self.scale < LINE

    @cached_property
    def kind(self) -> Hashable:
        """Equal for the copies of a shape at one size, and for all lettering of one size."""
        if isinstance(self.shape, Text):
            return self.shape.style, round(self.shape.size * self.scale, 2)
        return self.shape, round(self.scale, 3)


@dataclass(frozen=True)
class Part:
    """Marks of the accent, each with the later marks of other inks that hide some of it."""

    marks: tuple[tuple[Mark, tuple[Mark, ...]], ...]

    def visible(self) -> Region:
        return union(
            [
                reduce(without, (cover.region for cover in covers), mark.region)
                for mark, covers in self.marks
            ]
        )


class AccentFinder:
    """Pages that share a stamp get the very same marks for it, and so equal parts."""

    def __init__(self) -> None:
        self._marks: dict[Hashable, Mark] = {}
        self._overlap = cache(_overlap)

    def marks(self, shapes: tuple[Shape, ...], turn: float = 0) -> list[Mark]:
        """In the order in which they are painted.

        With a `turn` in degrees, the other inks also slip, so that they share no edge with the
        accent: such edges are where Skia errs.
        """
        marks = list(self._walk(Group(shapes), IDENTITY.turned(turn), None, ()))
        if not turn:
            return marks
        return [
            mark if mark.is_accent else replace(mark, transform=mark.transform.moved(*_SLIP))
            for mark in marks
        ]

    def parts(self, marks: Sequence[Mark]) -> list[Part]:
        """Copies of a shape are one part, so that a back stays the same either way up.

        So are the overlapping fills of one group, such as a stem and its leaves.
        """
        left, top, right, bottom = np.array([mark.bounds for mark in marks]).reshape(-1, 4).T
        families: dict[Hashable, list[Hashable]] = {}
        covered = []
        for index, mark in enumerate(marks):
            if not mark.is_accent or mark.is_hairline:
                continue
            family = families.setdefault(mark.kind, [mark.kind])
            x0, y0, x1, y1 = mark.bounds
            near = np.flatnonzero((left < x1) & (right > x0) & (top < y1) & (bottom > y0)).tolist()
            later = (marks[i] for i in near if i > index and not marks[i].is_accent)
            covered.append((mark, tuple(each for each in later if self._overlap(mark, each))))
            for earlier in (marks[i] for i in near if i < index):
                if _are_one_figure(earlier, mark) and families[earlier.kind] is not family:
                    family += families[earlier.kind]
                    families.update(dict.fromkeys(family, family))
        parts: dict[Hashable, list[tuple[Mark, tuple[Mark, ...]]]] = {}
        for mark, covers in covered:
            parts.setdefault(families[mark.kind][0], []).append((mark, covers))
        return [Part(tuple(part)) for part in parts.values()]

    def _walk(
        self, group: Group | Stamp, at: Affine, ink: RoleOrInk | None, clips: tuple[_Clip, ...]
    ) -> Iterator[Mark]:
        if isinstance(group, Group):
            at, ink = group.transform.then(at), group.ink or ink
            clips += ((group, at),) if group.clip else ()
        for child in group.children:
            if isinstance(child, Group | Stamp):
                yield from self._walk(child, at, ink, clips)
            # Lights lie on the accent, and are stamped with it.
            elif _paints(child) and (child.ink or ink) is not Role.ACCENT_LIGHT:
                is_accent = (child.ink or ink) is Role.ACCENT
                key = (id(child), at, is_accent, *((id(each), where) for each, where in clips))
                yield self._marks.setdefault(
                    key, Mark(child, at, clips, (id(group), at), is_accent)
                )


def _paints(shape: Shape) -> bool:
    return bool(shape.text.strip() if isinstance(shape, Text) else getattr(shape, "outline", None))


def _overlap(one: Mark, other: Mark) -> bool:
    return bool(within(one.region, other.region))


def _are_one_figure(earlier: Mark, later: Mark) -> bool:
    return (
        earlier.is_accent
        and earlier.placing == later.placing
        and isinstance(earlier.shape, Fill)
        and isinstance(later.shape, Fill)
        and _overlap(earlier, later)
    )
