from deckgen.drawing.geometry import Box
from deckgen.render.dxf import write_dxf


def test_a_box_becomes_a_closed_polyline_with_outward_corners_and_y_upwards():
    lines = write_dxf([Box(10, 20, 70, 110)], 3, (210, 297)).decode().split()
    tags = list(zip(lines[::2], lines[1::2], strict=True))
    assert tags[-1] == ("0", "EOF")
    assert ("70", "1") in tags[tags.index(("0", "POLYLINE")) :]
    vertices = tags[tags.index(("0", "VERTEX")) :]
    xs, ys, bulges = ([float(v) for c, v in vertices if c == code] for code in ("10", "20", "42"))
    assert xs == [67, 70, 70, 67, 13, 10, 10, 13]
    assert ys == [187, 190, 274, 277, 277, 274, 190, 187]
    assert bulges == [0.414214, 0] * 4  # positive is anticlockwise, as the vertices run
