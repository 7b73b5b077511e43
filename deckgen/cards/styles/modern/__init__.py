"""The modern style: much white, a ring with rays round every picture, and a flower on the back."""

from deckgen.cards.styles.modern.style import ModernStyle

STYLE = ModernStyle
