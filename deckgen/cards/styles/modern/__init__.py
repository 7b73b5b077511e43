"""The modern style: much white, a cartouche with rays on every face, and a sun on the back."""

from deckgen.cards.styles.modern.style import ModernStyle

STYLE = ModernStyle
