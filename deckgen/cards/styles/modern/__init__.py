"""The modern style: pale faces with a cartouche among rays, and a sun on the back."""

from deckgen.cards.styles.modern.style import ModernStyle

STYLE = ModernStyle
