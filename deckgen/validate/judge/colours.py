"""A card's colour, from its numeral or else from all its ink, and a thumbnail to compare."""

from collections.abc import Mapping, Sequence

import numpy as np
from PIL import Image

from deckgen.regulation import COLOUR_NAMES, HUES, LEAST_CHROMA
from deckgen.validate.model.medians import median
from deckgen.validate.model.surface import WHITE, Floats, Mask, Pixels, contrast
from deckgen.validate.vision.glyph_search import Sighting

THUMBNAIL = (8, 12)  # columns and rows: so few hide small shifts between copies
_LEAST_INK = 0.003  # share of a card in its colour: about one small pip
_LEAST_DARK_INK = 0.001  # and of the strokes' middles alone, on a face known by its numerals
_MAJORITY = 0.6  # share of the coloured ink that one hue needs, to be the card's colour
_WASH = 0.45  # of the darkest coloured ink's darkness, below which a colour is a background
_LUMA = np.array([0.299, 0.587, 0.114])
_LIGHTEST_SUIT = 135  # luma of 255: a usual red or mauve is darker, and gold or copper lighter
_SURE_CHROMA = 45  # of 255, from which a scanned numeral's hue owes little to its surroundings
_FAINT_CHROMA = 16  # and what is left of a very dark green in a photograph
_TRACE_CHROMA = 5  # too little to name a colour by, but enough to support one
_RIVAL_INK = 0.02  # of the commonest hue; colour fringes come to less
_PAPER_SHARE = 0.03  # of a card: its lightest part, which is taken for bare paper
_DIMMEST_PAPER = 110  # of 255 in any channel, in a poorly lit photograph
_WARMEST_LIGHT = 0.72  # weakest channel over strongest, of white paper under a household lamp


def whitened(image: Image.Image) -> Image.Image:
    """A scanned or photographed card as if its paper were white, if it shows any."""
    sample = np.asarray(image.reduce(4)).reshape(-1, 3)
    lightest = np.argsort(sample.sum(axis=1))[-round(_PAPER_SHARE * len(sample)) :]
    paper = median(sample[lightest], axis=0)
    if paper.min() < max(_DIMMEST_PAPER, _WARMEST_LIGHT * paper.max()):
        return image
    table = np.minimum(np.arange(256) * 255 / paper[:, None], 255).round().astype(int)
    return image.point(table.ravel().tolist())


def _hues(colours: Floats, least_chroma: float) -> dict[str, Mask]:
    """For each named hue, which of the colours have it."""
    red, green, blue = np.ascontiguousarray(colours.T)
    chroma = np.maximum(np.maximum(red, green), blue) - np.minimum(np.minimum(red, green), blue)
    coloured = chroma >= least_chroma
    red, green, blue = red[coloured], green[coloured], blue[coloured]
    angle = np.degrees(np.arctan2(3**0.5 * (green - blue), 2 * red - green - blue))
    hue = np.full(len(colours), np.nan)
    hue[coloured] = angle + 360 * (angle < 0)
    return {
        name: np.any([(hue >= low) & (hue < high) for low, high in spans], axis=0)
        for name, spans in HUES.items()
    }


def card_colour(pixels: Pixels, numerals: Sequence[Sighting], scan: bool) -> str | None:
    """The colour of the numerals, or else of the strong ink. None if grey, gold, blue or mixed."""
    sample = pixels.reshape(-1, 3).astype(float)
    if colour := numeral_colour(numerals, _SURE_CHROMA if scan else LEAST_CHROMA):
        return colour
    luma, least = sample @ _LUMA, _LEAST_INK * len(sample)
    if numerals and scan:
        # Blur and JPEG drain a thin dark stroke of its hue, which broader ink as dark keeps.
        dark = luma <= max(_LIGHTEST_SUIT, _darker_side(numerals) @ _LUMA)
        shares = {
            name: float(has.sum()) for name, has in _hues(sample[dark], _FAINT_CHROMA).items()
        }
        shares["blue"] /= 3  # a camera turns part of a sea green blue
        colour = _commonest(shares, _LEAST_DARK_INK * len(sample))
        # That ink may be an ornament's. So it needs the numerals' support, or else no rival.
        if colour and numeral_colour(numerals, _TRACE_CHROMA) != colour:
            rivals = sum(shares[name] for name in COLOUR_NAMES if name != colour)
            return None if rivals > _RIVAL_INK * shares[colour] else colour
        return colour
    hues, darkness = _hues(sample, LEAST_CHROMA), 255 - luma
    coloured = darkness[np.any(list(hues.values()), axis=0)]
    if len(coloured) < least:
        return None
    strong = darkness >= _WASH * np.sort(coloured)[-int(least)]
    return _commonest({name: float((has & strong).sum()) for name, has in hues.items()}, least)


def _commonest(shares: Mapping[str, float], least: float) -> str | None:
    name = max(shares, key=shares.__getitem__)
    clear = shares[name] >= max(least, _MAJORITY * sum(shares.values()))
    return name if clear and name in COLOUR_NAMES else None


def _darker_side(numerals: Sequence[Sighting]) -> Floats:
    ink, ground = np.mean([(each.ink, each.ground) for each in numerals], axis=0)
    return np.asarray(min(ink, ground, key=sum))


def numeral_colour(numerals: Sequence[Sighting], least_chroma: float = LEAST_CHROMA) -> str | None:
    """The colour of the numerals' ink, or of their ground if they are light on dark."""
    if not numerals:
        return None
    hues = _hues(_darker_side(numerals)[None], least_chroma)
    return next((name for name in COLOUR_NAMES if hues[name][0]), None)


def thumbnail(pixels: Pixels) -> bytes:
    density = np.asarray(
        Image.fromarray(contrast(pixels, WHITE)).resize(THUMBNAIL, Image.Resampling.BOX), int
    )
    return bytes(((density + density[::-1, ::-1]) // 2).ravel().tolist())
