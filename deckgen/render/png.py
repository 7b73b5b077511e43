"""Pages to sRGB pictures, by way of the same PDF that a printer would get."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial

from PIL import Image, ImageOps

from deckgen.drawing.shapes import Page
from deckgen.progress import tracked
from deckgen.regulation import MM_PER_INCH
from deckgen.render import raster
from deckgen.render.pdf import write_pdf
from deckgen.render.png_file import Raster, encode_png
from deckgen.second_core import SecondCore

_WORTH_SHARING = 10_000_000  # pixels: they take longer to draw than a process does to start


def render_pages(pages: Sequence[Page], dpi: float) -> Iterator[Image.Image]:
    """Each page at exactly `dpi`, centred in the nearest whole number of pixels."""
    pdf = write_pdf(pages, "")
    for index, page in enumerate(pages):
        pixels, size = raster.rasterise(pdf, index, (page.width, page.height), dpi)
        yield Image.frombytes("RGB", size, pixels)


def pages_as_png(pages: Sequence[Page], dpi: float) -> list[bytes]:
    """The same pictures as PNG files. A second core takes a share of a long run."""
    pixels = sum(page.width * page.height for page in pages) * (dpi / MM_PER_INCH) ** 2
    with SecondCore(len(pages) > 1 and pixels > _WORTH_SHARING, (raster.__name__,)) as helper:
        pdf = write_pdf(pages, "")
        pending = [
            helper.submit(partial(raster.page_png, pdf, index, (page.width, page.height), dpi))
            for index, page in enumerate(pages)
        ]
        return [wait() for wait in tracked(pending[::-1], "Drawing the pictures")][::-1]


def cut_to(images: Iterable[Image.Image], shape: Page, dpi: float) -> Iterator[Image.Image]:
    """The pictures, each of `shape`'s size, made transparent wherever that page is not black."""
    (drawn,) = render_pages([shape], dpi)
    opacity = ImageOps.invert(drawn.convert("L"))
    for image in images:
        yield Image.merge("RGBA", (*image.split(), opacity))


def write_png(image: Image.Image, dpi: float) -> bytes:
    """An RGB or RGBA picture, tagged with its resolution and as sRGB."""
    return encode_png(Raster(memoryview(image.tobytes()), image.size), dpi)
