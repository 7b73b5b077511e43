import errno
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from deckgen.errors import OutputError
from deckgen.output import write_files, write_new_file

EARLIER = {"a.pdf": b"old a", "c.pdf": b"old c", "notes.txt": b"mine"}
NEW = {"a.pdf": b"new a", "b.pdf": b"new b", "c.pdf": b"new c"}


@pytest.fixture
def folder(tmp_path):
    write_files(tmp_path, EARLIER)
    return tmp_path


def contents(folder):
    return {path.name: path.is_file() and path.read_bytes() for path in folder.iterdir()}


def fail_on_third_call(monkeypatch, owner, name, error):
    real, calls = getattr(owner, name), []

    def failing(*args):
        calls.append(args)
        if len(calls) == 3:
            raise error
        return real(*args)

    monkeypatch.setattr(owner, name, failing)


def test_files_are_replaced_and_others_left(folder):
    write_files(folder, NEW)
    assert contents(folder) == EARLIER | NEW


@pytest.mark.parametrize(
    ("owner", "name", "error", "message"),
    [
        (os, "fsync", OSError(errno.ENOSPC, "full"), "disk is full. Free some space"),
        (os, "fsync", OSError(errno.EROFS, "read-only"), "read-only"),
        (Path, "replace", PermissionError(errno.EACCES, "held"), r"c\.pdf: it is open.*Close it"),
    ],
)
def test_a_failure_leaves_the_earlier_files(folder, monkeypatch, owner, name, error, message):
    fail_on_third_call(monkeypatch, owner, name, error)
    with pytest.raises(OutputError, match=message):
        write_files(folder, NEW)
    assert contents(folder) == EARLIER


@pytest.mark.parametrize(("owner", "name"), [(os, "fsync"), (Path, "replace")])
def test_ctrl_c_leaves_the_earlier_files(folder, monkeypatch, owner, name):
    fail_on_third_call(monkeypatch, owner, name, KeyboardInterrupt())
    with pytest.raises(KeyboardInterrupt):
        write_files(folder, NEW)
    assert contents(folder) == EARLIER


def test_a_kill_leaves_the_earlier_files_and_the_next_run_tidies_up(folder):
    script = (
        "import os, sys, pathlib; from deckgen.output import write_files;"
        f"os.fsync = lambda _: os._exit(9); write_files(pathlib.Path(sys.argv[1]), {NEW})"
    )
    assert subprocess.run([sys.executable, "-c", script, folder]).returncode == 9
    assert {name: data for name, data in contents(folder).items() if data} == EARLIER
    write_files(folder, NEW)
    assert contents(folder) == EARLIER | NEW


def test_runs_at_once_never_mix_their_files(tmp_path):
    kits = [{f"{n}.pdf": bytes([kit]) * 50_000 for n in range(8)} for kit in range(6)]
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda kit: write_files(tmp_path, kit), kits))
    assert contents(tmp_path) in kits


def test_a_folder_in_a_files_place_stops_everything(folder):
    (folder / "b.pdf").mkdir()
    with pytest.raises(OutputError, match="a folder has that name"):
        write_files(folder, NEW)
    assert contents(folder) == EARLIER | {"b.pdf": False}


def test_a_new_file_never_replaces_one(folder):
    with pytest.raises(OutputError, match="already exists"):
        write_new_file(folder / "a.pdf", b"new")
    assert contents(folder) == EARLIER


@pytest.mark.parametrize("name", ["a.pdf/deck.toml", "x" * 300])
def test_a_new_files_remedy_names_no_option_that_init_lacks(folder, name):
    with pytest.raises(OutputError, match=r"or give another path\.$"):
        write_new_file(folder / name, b"new")
