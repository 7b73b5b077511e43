"""A maker's logo in the back's inks, for any style and for the printed matter."""

from deckgen.artwork.model import Artwork
from deckgen.cards.back_inks import BackInks, layers_on_back
from deckgen.drawing.geometry import Box
from deckgen.drawing.shapes import Group, place

WORDMARK_FROM = 1.6  # width over height: in a circle, a wider logo would be too small to read


def is_wordmark(logo: Artwork) -> bool:
    """Whether the logo needs an oblong setting rather than a round one."""
    return logo.bounds.width >= WORDMARK_FROM * logo.bounds.height


def fitted(logo: Artwork, room: Box) -> Box:
    """The largest box of the logo's proportions that is centred in `room`."""
    width, height = logo.bounds.width, logo.bounds.height
    scale = min(room.width / width, room.height / height)
    return Box.centred(width * scale, height * scale, room.centre)


def logo_in(logo: Artwork, inks: BackInks, room: Box) -> Group:
    """The logo as large as fits in `room`, to lie on `inks.ground`."""
    layers = Group(layers_on_back(logo, inks))
    return place(layers, room.centre, fitted(logo, room).width / logo.bounds.width)


def logo_in_circle(logo: Artwork, inks: BackInks, radius: float) -> Group:
    """The logo as large as fits in a circle about the origin."""
    scale = radius / logo.edges.reach
    return logo_in(logo, inks, Box.centred(logo.bounds.width * scale, logo.bounds.height * scale))
