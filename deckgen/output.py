"""The only place where files are written: all of a set, each one whole, or none."""

import errno
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path

from deckgen.errors import OutputError

_STAGING_PREFIX = ".deckgen-staging-"
_ELSEWHERE = "choose another folder with --out."
_ANOTHER_PATH = "give another path."  # a lone file is named outright, not with --out


def check_folder(folder: Path, elsewhere: str = _ELSEWHERE) -> None:
    """Refuse a hopeless destination before any work is done. Creates nothing."""
    try:
        nearest = next(p for p in (folder, *folder.absolute().parents) if os.path.lexists(p))
        is_folder = nearest.is_dir()
    except OSError as error:
        raise _explained(error, folder, elsewhere) from None
    if not is_folder:
        raise OutputError(
            f"Cannot write to {folder}: {nearest} is not a folder.", f"Move it, or {elsewhere}"
        )
    if not os.access(nearest, os.W_OK | os.X_OK):
        raise _explained(OSError(errno.EACCES, os.strerror(errno.EACCES)), folder, elsewhere)


def write_files(folder: Path, files: Mapping[str, bytes]) -> list[Path]:
    """Stage every file, then swap them in. Any failure puts the earlier files back."""
    check_folder(folder)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with _staging(folder) as staging:
            for name, data in files.items():
                _write_through(staging / name, data)
            _swap_in(list(files), staging, folder)
    except OSError as error:
        raise _explained(error, folder, _ELSEWHERE) from None
    return [folder / name for name in files]


def write_new_file(path: Path, data: bytes) -> None:
    """Write one file, and never over another."""
    check_folder(path.parent, _ANOTHER_PATH)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with _staging(path.parent) as staging:
            if os.path.lexists(path):
                raise OutputError(
                    f"{path} already exists, and was left as it is.",
                    "Edit it, or give another file name.",
                )
            _write_through(staging / path.name, data)
            (staging / path.name).replace(path)
    except OSError as error:
        raise _explained(error, path.parent, _ANOTHER_PATH) from None


def _write_through(path: Path, data: bytes) -> None:
    with path.open("wb") as file:
        file.write(data)
        file.flush()
        os.fsync(file.fileno())  # a full disk may only be reported here


def _swap_in(names: list[str], staging: Path, folder: Path) -> None:
    earlier = Path(tempfile.mkdtemp(dir=staging))
    for name in names:
        if (folder / name).is_dir():
            raise OutputError(
                f"Cannot write {folder / name}: a folder has that name.",
                f"Move it, or {_ELSEWHERE}",
            )
        if os.path.lexists(folder / name):
            _keep(folder / name, earlier / name)
    try:
        for name in names:
            try:
                (staging / name).replace(folder / name)
            except PermissionError:
                raise OutputError(
                    f"Cannot replace {folder / name}: it is open in another program, or protected.",
                    f"Close it and run the command again, or {_ELSEWHERE}",
                ) from None
    except BaseException:
        for name in names:
            if not (staging / name).exists():
                with suppress(OSError):  # one file that will not go back must not stop the rest
                    _restore(earlier / name, folder / name)
        raise


def _keep(path: Path, copy: Path) -> None:
    """The original stays in place, so that a kill at any moment leaves a whole file there."""
    try:
        os.link(path, copy, follow_symlinks=False)
    except (OSError, NotImplementedError):
        shutil.copy2(path, copy, follow_symlinks=False)


def _restore(copy: Path, path: Path) -> None:
    if os.path.lexists(copy):
        copy.replace(path)
    else:
        path.unlink()


@contextmanager
def _staging(folder: Path) -> Iterator[Path]:
    with _turn_to_write(folder) as alone:
        if alone:
            for abandoned in folder.glob(f"{_STAGING_PREFIX}*"):  # left by a killed run
                shutil.rmtree(abandoned, ignore_errors=True)
        # Not mkdtemp: on Windows its owner-only permissions would follow the files out.
        staging = folder / f"{_STAGING_PREFIX}{os.urandom(6).hex()}"
        staging.mkdir()
        try:
            yield staging
        finally:
            shutil.rmtree(staging, ignore_errors=True)


@contextmanager
def _turn_to_write(folder: Path) -> Iterator[bool]:
    """Wait until no other run writes to the folder. Yields false where nothing can be locked."""
    if sys.platform == "win32":
        import msvcrt

        # A folder cannot be locked there, so all of a user's runs share one lock file.
        lock = os.open(Path(tempfile.gettempdir(), "deckgen.lock"), os.O_CREAT | os.O_RDWR)

        def acquire() -> None:
            msvcrt.locking(lock, msvcrt.LK_LOCK, 1)
    else:
        import fcntl

        lock = os.open(folder, os.O_RDONLY)

        def acquire() -> None:
            fcntl.flock(lock, fcntl.LOCK_EX)

    try:
        alone = False
        with suppress(OSError):
            acquire()
            alone = True
        yield alone
    finally:
        os.close(lock)


def _explained(error: OSError, folder: Path, elsewhere: str) -> OutputError:
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        cause, remedy = "the disk is full", f"Free some space, or {elsewhere}"
    elif error.errno in (errno.EACCES, errno.EPERM, errno.EROFS):
        cause, remedy = "the folder is read-only", f"Change its permissions, or {elsewhere}"
    else:
        cause, remedy = (error.strerror or str(error)).lower(), f"Check the path, or {elsewhere}"
    return OutputError(f"Cannot write to {folder}: {cause}.", remedy)
