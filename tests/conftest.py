import gc
import os
from functools import lru_cache

import pytest
import resvg_py
from click.testing import CliRunner
from hypothesis import settings

from deckgen.cli import main

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")

# Each worker has one core. These are read when numpy and OpenCV are first imported.
for variable in ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "OPENCV_FOR_THREADS_NUM"):
    os.environ.setdefault(variable, "1")
# Workers inherit these. Without them glibc returns each picture's memory to the system at once,
# and fetching it again takes a tenth of the run.
for variable in ("MALLOC_MMAP_THRESHOLD_", "MALLOC_TRIM_THRESHOLD_"):
    os.environ.setdefault(variable, str(2**30))
gc.set_threshold(200_000)  # outlines are many small tuples with no cycles: see deckgen.__main__


def pytest_collection_finish():
    gc.freeze()  # or every full collection would walk all the modules and tests again


@pytest.fixture(scope="session", autouse=True)
def _each_svg_is_drawn_once():
    """resvg takes 90 ms a megapixel, and many tests hand it the very same markup."""
    draw = resvg_py.svg_to_bytes
    remembered = lru_cache(maxsize=256)(draw)

    def drawn(*markup, **options):
        return (draw if "svg_path" in options else remembered)(*markup, **options)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(resvg_py, "svg_to_bytes", drawn)
        yield


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Run a deckgen command in an empty folder. Anything but a clean exit fails the test."""
    monkeypatch.chdir(tmp_path)
    return lambda *words: CliRunner().invoke(main, list(map(str, words)), catch_exceptions=False)
