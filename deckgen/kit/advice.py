"""How to print a kit."""

from deckgen.config.job import Job, Part
from deckgen.sheets.press import press_advice
from deckgen.sheets.setup import Layout


def advice(job: Job) -> list[str]:
    """A short paragraph for each way of printing that the kit serves."""
    paragraphs = []
    if Part.SHEETS in job.parts or Part.REFERENCE in job.parts:
        paragraphs.append(f"At home: {_at_home(job)}")
    if Part.CARDS in job.parts:
        paragraphs.append("At a shop: " + " ".join(press_advice(job.design.size, job.press)))
    return paragraphs


def _at_home(job: Job) -> str:
    setup = job.sheets
    sides = {
        Layout.DUPLEX: f"on both sides, flipping on the {setup.flip} edge",
        Layout.FOLD: "on one side; fold and glue each sheet before cutting",
        Layout.FRONTS: "on one side",
    }
    text = f"Print at 100% (actual size), {sides[setup.layout]}. Check the ruler before you cut."
    if setup.scale_correction != (1, 1):
        across, down = (f"{100 * factor:g}%" for factor in setup.scale_correction)
        text += (
            f" The sheets are drawn at {across} across and {down} down to suit your printer;"
            " the check allows for that scale correction."
        )
    return text
