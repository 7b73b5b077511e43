import random
import zlib
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from deckgen.render.deflate import deflated, deflated_pixels

THREADS = 100


@pytest.mark.parametrize("compress", [deflated, deflated_pixels])
def test_the_bytes_do_not_depend_on_where_the_stack_lies(compress):
    draw = random.Random(1)
    # Each repeats from its third byte, which a compressor that hashes an address files wrongly.
    samples = [b"ab" + draw.randbytes(24) * 2 + draw.randbytes(24) for _ in range(400)]
    together = Barrier(THREADS)

    def on_a_stack_of_its_own(_):
        together.wait()
        return tuple(map(compress, samples))

    with ThreadPoolExecutor(THREADS) as pool:
        results = set(pool.map(on_a_stack_of_its_own, range(THREADS)))
    assert len(results) == 1
    assert list(map(zlib.decompress, results.pop())) == samples
