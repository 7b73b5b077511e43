"""Find the grid that holds the most cards, with its marks and legend, inside the margins."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from deckgen.drawing.geometry import Box
from deckgen.errors import LayoutError
from deckgen.regulation import FRAME_HEIGHT, FRAME_WIDTH
from deckgen.sheets.grid import Grid, holds
from deckgen.sheets.legend import has_room_for_legend
from deckgen.sheets.marks import FOLD_CLEARANCE, LEAST_MARK_ROOM
from deckgen.sheets.paper import smallest_paper
from deckgen.sheets.registration import suits_cutter
from deckgen.sheets.setup import Layout, SheetSetup

# Round a borderless card. It makes the cell 63 × 93 mm, so nine still fit A4.
SHEET_BLEED = 1.5
# Spares a machine from cutting one line twice. It is given up if it would cost a card.
_CUTTER_GAP = 1.0


class Plan(NamedTuple):
    """The fronts' grid, and the backs': overleaf, across the fold, or none."""

    fronts: Grid
    backs: Grid | None

    @property
    def cards_per_sheet(self) -> int:
        return self.fronts.count

    def sheets(self, cards: int) -> int:
        return -(-cards // self.cards_per_sheet)


@lru_cache(maxsize=16)  # a run asks for the same plan at several steps
def plan(size: tuple[float, float], setup: SheetSetup) -> Plan:
    """The best layout for cards cut to `size`, or a `LayoutError` that names a paper that fits."""
    if best := _best(size, setup):
        return best
    fitting = smallest_paper(lambda paper: _best(size, replace(setup, paper=paper)) is not None)
    what = "card beside its back" if setup.layout == Layout.FOLD else "card"
    marks = "the cutter's marks" if setup.cutter else "its cut marks"
    raise LayoutError(
        f"{setup.paper.label} paper with a margin of {setup.margin:g} mm is too small for one "
        f"{size[0]:g} × {size[1]:g} mm {what} and {marks}.",
        f"Use larger paper, such as --paper {fitting.name}, or a smaller --margin."
        if fitting
        else "Use a smaller --margin: --paper a4 fits with --margin 5.",
    )


def usable_area(setup: SheetSetup, back: bool = False) -> Box:
    """An upright box, in a grid's coordinates, that is inside the margins once corrected."""
    page = setup.printable
    a, b, c, d, e, f = setup.to_page(back)
    # A turned box reaches furthest at its corners; this is how far they can swing.
    sway_x, sway_y = abs(c) * (page.height / 2), abs(b) * (page.width / 2)
    return Box(
        (page.left - e + sway_x) / a,
        (page.top - f + sway_y) / d,
        (page.right - e - sway_x) / a,
        (page.bottom - f - sway_y) / d,
    )


def _best(size: tuple[float, float], setup: SheetSetup) -> Plan | None:
    # Of equal counts, max keeps the first: upright cards, and the fold that leaves the most room.
    fitting = (option for option in _options(size, setup) if _fits(option, setup))
    return max(fitting, key=lambda option: option.cards_per_sheet, default=None)


def _options(size: tuple[float, float], setup: SheetSetup) -> Iterator[Plan]:
    area = usable_area(setup)
    if setup.layout == Layout.FOLD:
        for sideways in (setup.paper.is_landscape, not setup.paper.is_landscape):
            half = area._replace(**{"right" if sideways else "bottom": -FOLD_CLEARANCE})
            for grid in _grids(size, half, setup):
                x = -FOLD_CLEARANCE - grid.bounds.width / 2
                y = -FOLD_CLEARANCE - grid.bounds.height / 2
                fronts = replace(grid, centre=(x, 0) if sideways else (0, y))
                yield Plan(fronts, fronts.mirrored(sideways))
    elif setup.is_two_sided:
        shared = _shared_area(area, usable_area(setup, back=True), setup.turns_sideways)
        for grid in _grids(size, shared, setup):
            fronts = _eased_into(shared, grid)
            yield Plan(fronts, fronts.mirrored(setup.turns_sideways))
    else:
        yield from (Plan(grid, None) for grid in _grids(size, area, setup))


def _shared_area(front: Box, back: Box, sideways: bool) -> Box:
    """The part of the front's area that has the back's area behind it."""
    left, top, right, bottom = back
    behind = Box(-right, top, -left, bottom) if sideways else Box(left, -bottom, right, -top)
    return Box(*map(max, front[:2], behind[:2]), *map(min, front[2:], behind[2:]))


def _eased_into(area: Box, grid: Grid) -> Grid:
    """Centred, unless a large back offset means that both sides must give way a little."""
    need = grid.bounds.grown(LEAST_MARK_ROOM)
    x = min(max(0, area.left - need.left), area.right - need.right)
    y = min(max(0, area.top - need.top), area.bottom - need.bottom)
    return replace(grid, centre=(x, y))


def _grids(size: tuple[float, float], area: Box, setup: SheetSetup) -> Iterator[Grid]:
    """The fullest grids in `area`, and those a little smaller, in case marks do not fit."""
    bleed = SHEET_BLEED if tuple(size) == (FRAME_WIDTH, FRAME_HEIGHT) else 0.0
    between_cuts = [_CUTTER_GAP, 0] if setup.gap is None and setup.cutter else [setup.gap or 0]
    for between, turn in product(between_cuts, (0, 90)):
        one = Grid(1, 1, size, bleed, turn, gap=max(0, between - 2 * bleed))
        across, down = one.pitch
        most = int((area.width + one.gap) // across), int((area.height + one.gap) // down)
        for columns, rows in product(*(range(n, max(n - 3, 0), -1) for n in most)):
            yield replace(one, columns=columns, rows=rows)


def _fits(option: Plan, setup: SheetSetup) -> bool:
    cells = option.fronts.bounds
    cuts, ink = cells.grown(-option.fronts.bleed), cells.grown(LEAST_MARK_ROOM)
    if setup.cutter and not suits_cutter(cuts, ink, setup.paper):
        return False
    sides = [([option.fronts], usable_area(setup))]
    if option.backs and setup.layout == Layout.FOLD:
        sides[0][0].append(option.backs)
    elif option.backs:
        sides.append(([option.backs], usable_area(setup, back=True)))
    return all(
        holds(area, grids[0].bounds.grown(LEAST_MARK_ROOM))
        and has_room_for_legend(grids, area, setup)
        for grids, area in sides
    )
