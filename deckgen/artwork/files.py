"""Turn a picture file into `Artwork`. Its content decides how it is read, never its name."""

import stat
from pathlib import Path

from deckgen.artwork import limits
from deckgen.artwork.geometry import enclosing, has_skia, with_area
from deckgen.artwork.layers import Relief, Separated
from deckgen.artwork.model import ARTWORK_SIZE, Artwork
from deckgen.artwork.stored import stored_plates
from deckgen.drawing.geometry import IDENTITY
from deckgen.errors import ArtworkError
from deckgen.names import quoted

_FORMATS = "Give an SVG, PNG or JPEG file."
_PICTURES = (b"\x89PNG", b"\xff\xd8\xff")
_GZIP = b"\x1f\x8b"
_OTHER_FORMATS = {
    b"%PDF": "a PDF or Illustrator file",
    b"%!PS": "a PostScript file",
    b"\xc5\xd0\xd3\xc6": "a PostScript file",
    b"8BPS": "a Photoshop file",
    b"GIF8": "a GIF",
    b"II*\0": "a TIFF",
    b"MM\0*": "a TIFF",
    b"RIFF": "a WebP picture or a CorelDRAW file",
    b"PK\3\4": "a ZIP archive",
}
_WITHOUT_SKIA = (
    "was traced, as keeping its curves exact needs the package skia-pathops, which has no ready "
    "build for Windows on ARM: check how it looks, or install deckgen with an x64 Python"
)


def read_artwork(
    path: Path, built_in: bool = False, size_mm: float = 0, keep_ground: bool = False
) -> Artwork:
    """A picture of any proportions from an SVG, PNG or JPEG file.

    `size_mm` is how long its longer side will print, at the least. With it, the notices tell of
    detail too fine for that size, and a large picture keeps smaller specks when it is traced.
    With `keep_ground`, a bitmap's dark background prints in ink, as an SVG's does.
    """
    try:
        data = _read(path)
        if built_in and (stored := stored_plates(path, data)):
            return Artwork(path.stem, *stored.plates, built_in, relief=stored.relief)
        plates, notices, relief = separate_file(data, size_mm, keep_ground)
        whole = (relief.silhouette,) if relief else plates
        box = enclosing([with_area(outline.bounds) for outline in whole])
        if box is None:
            raise ArtworkError(
                "Nothing in it would print.",
                "Check that its shapes are on the page, visible, and not covered in white.",
            )
    except ArtworkError as error:
        shown = "".join(c if c.isprintable() else " " for c in str(path))
        raise ArtworkError(f"Cannot use '{shown}'. {error.cause}", error.remedy) from None
    if size_mm and not built_in:
        from deckgen.artwork.detail import fine_detail_notices

        notices += fine_detail_notices(plates, size_mm)
    x, y = box.centre
    fit = IDENTITY.moved(-x, -y).scaled(ARTWORK_SIZE / max(box.width, box.height))
    ink, accent = (plate.transformed(fit) for plate in plates)
    sentences = tuple(f"The picture {quoted(path.name)} {notice}." for notice in notices)
    relief = relief and Relief(*(tone.transformed(fit) for tone in relief))
    return Artwork(path.stem, ink, accent, built_in, sentences, relief=relief)


def _read(path: Path) -> bytes:
    try:
        status = path.stat()
        if not stat.S_ISREG(status.st_mode):
            kind = "a folder" if stat.S_ISDIR(status.st_mode) else "not an ordinary file"
            raise ArtworkError(f"It is {kind}.", _FORMATS)
        limits.FILE_BYTES.check(status.st_size)
        return path.read_bytes()
    except (FileNotFoundError, NotADirectoryError, ValueError):
        raise ArtworkError("The file does not exist.", "Check its name and its folder.") from None
    except OSError as error:
        raise ArtworkError(
            f"It cannot be read: {error.strerror}.", "Check its name and its permissions."
        ) from None


def separate_file(data: bytes, size_mm: float = 0, keep_ground: bool = False) -> Separated:
    """The plates of a file's content, and what a maker should be told of them."""
    if data.startswith(_PICTURES):
        from deckgen.artwork.trace.silhouette import trace_picture

        return trace_picture(data, size_mm, keep_ground)
    from deckgen.artwork.separation.flatten import flatten
    from deckgen.artwork.svg.reader import read_drawing

    drawing = read_drawing(_svg_bytes(data))
    if drawing.effects:
        from deckgen.artwork.rendering.fallback import render_and_trace

        plates, notices, relief = render_and_trace(drawing, size_mm)
    else:
        plates, notices, relief = flatten(drawing.layers)
    return Separated(plates, notices if has_skia() else (*notices, _WITHOUT_SKIA), relief)


def _svg_bytes(data: bytes) -> bytes:
    if data.startswith(_GZIP):
        import zlib

        try:
            return zlib.decompressobj(wbits=31).decompress(data, limits.SVG_BYTES.most + 1)
        except zlib.error:
            raise ArtworkError("Its compressed data is damaged.", "Save it again.") from None
    if not data.strip():
        raise ArtworkError("The file is empty.", _FORMATS)
    for signature, name in _OTHER_FORMATS.items():
        if data.startswith(signature):
            raise ArtworkError(f"It is {name}.", "Export it as SVG or PNG.")
    if not data.lstrip(b"\0 \t\r\n\xef\xbb\xbf\xfe\xff").startswith(b"<"):
        raise ArtworkError("It is not in a format that can be read.", _FORMATS)
    return data
