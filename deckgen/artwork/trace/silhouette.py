"""Find the shape in a PNG or JPEG: how much of each pixel is ink, and how much is gold."""

import io
import warnings

import numpy as np
from PIL import Image, ImageOps

from deckgen.artwork import limits
from deckgen.artwork.layers import GOLD_KEY, GOLD_TOLERANCE, LUMA, WHITE_FROM, Separated
from deckgen.artwork.separation.off_white import BODY_GREY, is_body, is_off_white
from deckgen.artwork.trace.backgrounds import cleared, has_light_ground, over_white, with_margin
from deckgen.artwork.trace.contours import Field, extent, trace
from deckgen.artwork.trace.masks import Mask, distance, shrunk, spread
from deckgen.artwork.trace.palette import separate_colours
from deckgen.errors import ArtworkError

_WORKING_PIXELS = 1600
_FEWEST_PIXELS = 12
_FAINT = 255 - WHITE_FROM  # a smaller difference from the background is noise
_DARK_BORDER_SHARE = 0.85  # any less, and it is a dark shape that runs off the edges
_SPECK_MM = 0.25
_SPECKS_JUDGED_AT_MM = 35  # an ace's emblem: a small symbol is also shown larger than on a 12
_HALF_TONES = (0.25, 0.65)
_MOST_HALF_TONE = 0.05
_TWO_TONES = "Use a silhouette: flat colours on a plain or transparent background."


def trace_picture(data: bytes, size_mm: float, keep_ground: bool = False) -> Separated:
    """A PNG or JPEG file's plates, without the specks too small to print at `size_mm`.

    With `keep_ground`, a dark background is part of the picture.
    """
    image = decode(data)
    small = _reduced(image)
    if keep_ground and not has_light_ground(small):
        return trace_image(with_margin(small), size_mm)
    small, left_out = cleared(small)
    if not left_out and small.size != image.size:
        small = _closer(image, small)
    plates, notices, _ = trace_image(small, size_mm)
    if left_out:
        notices = (f"prints without {' or '.join(left_out)}", *notices)
    return Separated(plates, notices)


def trace_image(image: Image.Image, size_mm: float, is_drawing: bool = False) -> Separated:
    """The same for an RGBA picture on a plain or transparent background.

    If it `is_drawing`, and so no photograph, its shading is no reason to refuse it.
    """
    ink, accent, notice = _coverage(image, is_drawing)
    box = extent(ink + accent)
    if box is None:
        raise ArtworkError("It is blank, or too faint to trace.", _TWO_TONES)
    size = max(box.width, box.height)
    if size < _FEWEST_PIXELS:
        raise ArtworkError(
            f"Its shape is less than {_FEWEST_PIXELS} pixels across.",
            "Use a larger picture; 1000 pixels across traces well.",
        )
    if not is_drawing:
        _refuse_half_tones(ink, size)
    speck = _SPECK_MM / max(size_mm, _SPECKS_JUDGED_AT_MM)
    return Separated(trace(ink, accent, speck), (notice,) if notice else ())


def _closer(image: Image.Image, small: Image.Image) -> Image.Image:
    """Small art on a large page is cut from the full picture; any other stays as `small`."""
    colours = over_white(small)
    marked = distance(colours, _background(colours)) > _FAINT
    box = extent(marked.astype(np.float32))
    if box is None or (size := max(box.width, box.height)) >= _WORKING_PIXELS / 2:
        return small
    scale = image.width / small.width
    wanted = [round(side * scale) for side in box.grown(size / 20 + 2)]
    left, top, right, bottom = np.clip(wanted, 0, image.size * 2).tolist()
    return _reduced(image.crop((left, top, right, bottom)))


def decode(data: bytes) -> Image.Image:
    """Upright, in RGBA."""
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG"))
            limits.PIXELS.check(image.width * image.height)
            ImageOps.exif_transpose(image, in_place=True)
            return (_from_16_bits(image) if image.mode.startswith("I") else image).convert("RGBA")
    except Image.DecompressionBombError:
        raise limits.PIXELS.exceeded() from None
    except ArtworkError:
        raise
    except Exception:  # Pillow's decoders report damage with errors of many kinds
        raise ArtworkError("The picture is damaged or cut short.", "Export it again.") from None


def _from_16_bits(image: Image.Image) -> Image.Image:
    """Pillow's own conversion clips 16-bit greys instead of scaling them."""
    levels = np.asarray(image)
    grey = Image.fromarray((levels >> 8).astype(np.uint8))
    if "transparency" in image.info:
        grey.putalpha(Image.fromarray(levels != image.info["transparency"]))
    return grey


def _reduced(image: Image.Image) -> Image.Image:
    scale = _WORKING_PIXELS / max(image.size)
    if scale >= 1:
        return image
    width, height = (max(1, round(side * scale)) for side in image.size)
    return image.resize((width, height), Image.Resampling.BILINEAR)


def _coverage(image: Image.Image, is_drawing: bool) -> tuple[Field, Field, str]:
    pixels = np.asarray(image, dtype=np.float32)
    alpha = pixels[..., 3:] / 255
    is_cut_out = (alpha < 0.5).mean() > 0.01
    if is_cut_out:
        opaque = alpha[..., 0] > 0.5
        off_white = is_off_white(pixels[..., :3].min(axis=2))
        if is_body(off_white & opaque, opaque):
            pixels[off_white, :3] = BODY_GREY
    colours = pixels[..., :3] * alpha + 255 * (1 - alpha)
    background = np.full(3, 255, np.float32) if is_cut_out else _background(colours)
    contrast = distance(colours, background)
    marked = contrast > _FAINT
    if is_cut_out and marked.sum() <= 0.002 * alpha.sum():  # drawn only in white
        contrast = 255 * alpha[..., 0] / max(float(alpha.max()), 0.1)
        colours, marked = np.repeat(255 - contrast[..., None], 3, axis=2), contrast > _FAINT
    separated = separate_colours(colours, background)
    if separated and (is_drawing or not separated.is_shaded):
        return separated.ink, separated.accent, separated.notice
    ink, accent = _one_colour(colours, background, contrast, marked)
    if separated and separated.notice:
        _refuse_half_tones(ink, max(ink.shape))
        return separated.ink, separated.accent, separated.notice
    return ink, accent, ""


def _one_colour(
    colours: Field, background: Field, contrast: Field, marked: Mask
) -> tuple[Field, Field]:
    nothing = np.zeros_like(contrast)
    if not marked.any():
        return nothing, nothing
    gold = _gold_zone(colours, background)
    inked = marked & ~gold
    ink = contrast / np.percentile(contrast[inked], 80) if inked.any() else nothing.copy()
    accent = nothing.copy()
    if gold.any():
        solid = inked & (ink >= 0.99)
        ink_colour = np.median(colours[solid], axis=0) if solid.any() else background
        ink[gold], accent[gold] = _unmix(colours, gold, background, ink_colour)
    return ink.clip(0, 1), accent.clip(0, 1)


def _gold_zone(colours: Field, background: Field) -> Mask:
    """Solid patches of gold, their thin tips and their edges. Other edges may pass through gold."""
    gold = np.array(GOLD_KEY)
    golden = distance(colours, gold) <= 2 * GOLD_TOLERANCE
    zone = shrunk(golden, 1) & (distance(background, gold) > 2 * _FAINT)
    if not zone.any():
        return zone
    golden |= distance(colours, (3 * gold + background) / 4) <= 2 * GOLD_TOLERANCE
    for _ in range(12):
        zone = spread(zone, 1) & golden
    return spread(zone, 3)


def _unmix(colours: Field, zone: Mask, background: Field, ink: Field) -> tuple[Field, Field]:
    """The shares of ink and of gold in each pixel of the zone."""
    paints = np.stack([ink, GOLD_KEY]) - background
    marks = colours[zone] - background
    ink_share, gold_share = (marks @ np.linalg.pinv(paints, 0.02)).T
    # JPEG blurs hue far more than lightness, so lightness alone places an edge against the paper.
    inky = np.zeros_like(zone)
    inky[zone] = ink_share > 0.75
    mixed = spread(inky, 2)[zone]
    weights = paints[1] * np.array(LUMA)
    gold_alone = marks @ weights / (paints[1] @ weights)
    return np.where(mixed, ink_share, 0), np.where(mixed, gold_share, gold_alone)


def _background(colours: Field) -> Field:
    """The colour round the edge."""
    border = np.concatenate([colours[0], colours[-1], colours[:, 0], colours[:, -1]])
    common: Field = np.median(border, axis=0)
    others = distance(border, common) > 2 * _FAINT
    if 1 - others.mean() >= _DARK_BORDER_SHARE:
        return common
    rarer: Field = np.median(border[others], axis=0)
    return common if common.sum() >= rarer.sum() else rarer


def _refuse_half_tones(ink: Field, size: float) -> None:
    """Soft edges are narrow. A wide area that is neither ink nor paper would be a guess."""
    undecided = (ink > _HALF_TONES[0]) & (ink < _HALF_TONES[1])
    wide = shrunk(undecided, min(8, 2 + round(size / 200)))
    if wide.sum() > _MOST_HALF_TONE * (ink > _HALF_TONES[0]).sum():
        raise ArtworkError("It has wide areas of shading, like a photograph.", _TWO_TONES)
