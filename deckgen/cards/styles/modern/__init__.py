"""The modern style: much white, and a halo of fine rays round every picture."""

from deckgen.cards.styles.modern.style import ModernStyle

STYLE = ModernStyle
