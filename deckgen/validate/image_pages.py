"""PNG, JPEG, TIFF and WebP files as pages."""

import struct
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from io import BytesIO
from typing import Any, BinaryIO

import numpy as np
from PIL import Image, ImageOps
from PIL.ExifTags import Base as Tag

from deckgen.regulation import MM_PER_INCH
from deckgen.validate import limits
from deckgen.validate.pages import Page
from deckgen.validate.picture import Picture, flatten
from deckgen.validate.report import Finding, Size
from deckgen.validate.settings import Settings

_DEFAULT_RESOLUTIONS = (72, 96)
_UNITS_PER_INCH = {2: 1.0, 3: 2.54}
_NO_RESOLUTION = Finding(
    "no-resolution",
    "The picture states no resolution, so it has no size in millimetres. Give it with --dpi.",
)


def image_pages(file: BinaryIO, kind: str, settings: Settings) -> Iterator[Page]:
    lossy = kind == "JPEG" or (kind == "WEBP" and b"VP8L" not in file.read(4096))
    file.seek(0)
    with _reading(kind):
        image = Image.open(file, formats=[kind])
        count = getattr(image, "n_frames", 1) if kind == "TIFF" else 1
    limits.check_pages(count)
    for index in range(count):
        yield Page(index + 1, count, index, partial(_open, image, kind, index, lossy, settings))


@contextmanager
def _reading(kind: str) -> Iterator[None]:
    """Pillow under our own pixel limit, with its complaints as one error."""
    usual, Image.MAX_IMAGE_PIXELS = Image.MAX_IMAGE_PIXELS, limits.MAX_PIXELS
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except Image.DecompressionBombError:
        raise limits.too_many_pixels() from None
    except (OSError, ValueError, SyntaxError, EOFError, TypeError, LookupError, struct.error):
        raise limits.UnreadableError(
            f"The {kind} picture is damaged or incomplete.", "Save or download it again."
        ) from None
    finally:
        Image.MAX_IMAGE_PIXELS = usual


@contextmanager
def _open(
    image: Image.Image, kind: str, index: int, lossy: bool, settings: Settings
) -> Iterator[Picture | Finding]:
    with _reading(kind):
        image.seek(index)
        limits.check_pixels(*image.size)
        # Loading a TIFF turns it and drops the tag; a PNG may keep its tags after its pixels.
        if kind != "TIFF":
            image.load()
        stated = _resolution(image)
        if stated and image.getexif().get(Tag.Orientation) in (5, 6, 7, 8):
            stated = stated[1], stated[0]
        ImageOps.exif_transpose(image, in_place=True)
        plain = _in_rgb(image)
    dpi = (settings.dpi, settings.dpi) if settings.dpi else stated
    if dpi is None:
        yield _NO_RESOLUTION
        return
    width, height = (
        pixels / per_inch * MM_PER_INCH * scale
        for pixels, per_inch, scale in zip(plain.size, dpi, settings.print_scale, strict=True)
    )
    picture = (flatten if plain.mode == "RGBA" else Picture)(plain, width, height)
    picture.lossy = lossy or "jpeg" in str(image.info.get("compression"))
    picture.maybe_scan = True
    picture.assumed_scale = not settings.dpi and round(dpi[0]) in _DEFAULT_RESOLUTIONS
    yield picture


def _resolution(image: Image.Image) -> Size | None:
    """Dots per inch as the file states them. Pillow's own figure may be an invented 72 or 1."""
    stated: list[Any] = []
    if image.format == "PNG" or image.info.get("jfif_unit") in (1, 2):
        stated.append(image.info.get("dpi"))
    exif = image.getexif()
    if factor := _UNITS_PER_INCH.get(exif.get(Tag.ResolutionUnit, 2)):
        across = exif.get(Tag.XResolution)
        down = exif.get(Tag.YResolution, across)
        if across is not None and not isinstance(across, tuple | bytes | str):
            stated.append((float(across) * factor, float(down) * factor))
    usable = [
        (float(dpi[0]), float(dpi[1]))
        for dpi in stated
        if dpi and all(limits.MIN_DPI <= value <= limits.MAX_DPI for value in dpi)
    ]
    return min(usable, key=lambda dpi: round(dpi[0]) in _DEFAULT_RESOLUTIONS, default=None)


def _in_rgb(image: Image.Image) -> Image.Image:
    """RGB or RGBA, eight bits deep."""
    if image.mode.startswith("I"):
        image = image.convert("I").point(lambda value: value / 257).convert("L")
    elif image.mode == "F":
        scale = 255 if np.asarray(image).max() <= 1 else 1
        image = image.point(lambda value: value * scale).convert("L")
    elif image.mode == "LAB":
        image = _from_lab(image)
    mode = "RGBA" if image.has_transparency_data else "RGB"
    return image if image.mode == mode else image.convert(mode)


def _from_lab(image: Image.Image) -> Image.Image:
    from PIL import ImageCms

    lab, srgb = ImageCms.createProfile("LAB"), ImageCms.createProfile("sRGB")
    return ImageCms.buildTransform(lab, srgb, "LAB", "RGB").apply(image)


def embedded_size(data: bytes) -> tuple[int, int]:
    """The size in pixels of a picture inside another file, from its header."""
    with _reading("embedded"):
        return Image.open(BytesIO(data), formats=["PNG", "JPEG", "GIF", "WEBP"]).size
