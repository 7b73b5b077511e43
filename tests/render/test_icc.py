import pytest
from PIL import ImageCms

from deckgen.errors import OptionError
from deckgen.render.icc import load_profile
from tests.render.icc_helper import profile_bytes


def test_a_cmyk_output_profile_loads_with_its_name(tmp_path):
    (tmp_path / "shop.icc").write_bytes(profile_bytes("Coated 39"))
    profile = load_profile(tmp_path / "shop.icc")
    assert (profile.name, profile.data) == ("Coated 39", profile_bytes("Coated 39"))


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (
            ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes(),
            "RGB colour, not CMYK",
        ),
        (profile_bytes(kind=b"scnr"), "scanner"),
        (profile_bytes(kind=b"link"), "device link"),
        (profile_bytes(version=5), "version 5"),
        (profile_bytes()[:400], "cut short"),
        (profile_bytes(tables=False), "colour tables"),
        (b"", "not an ICC profile"),
        (b"%PDF-1.4" * 40, "not an ICC profile"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_anything_else_is_refused(tmp_path, data, message):
    (tmp_path / "shop.icc").write_bytes(data)
    with pytest.raises(OptionError, match=message):
        load_profile(tmp_path / "shop.icc")


def test_a_missing_file_or_a_folder_is_refused(tmp_path):
    with pytest.raises(OptionError, match="Cannot read"):
        load_profile(tmp_path / "absent.icc")
    with pytest.raises(OptionError, match="not a file"):
        load_profile(tmp_path)
