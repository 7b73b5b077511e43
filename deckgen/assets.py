"""Where the bundled fonts and symbols are."""

from pathlib import Path


def asset_path(folder: str, *parts: str) -> Path:
    """A file under `fonts` or `symbols`: inside an installed package, or beside a checkout's."""
    package = Path(__file__).parent
    root = package if (package / folder).is_dir() else package.parent
    return root.joinpath(folder, *parts)
