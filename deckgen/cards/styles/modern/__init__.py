"""The modern style: pale faces with a pearled window on a gilt field, and a sun on the back."""

from deckgen.cards.styles.modern.style import ModernStyle

STYLE = ModernStyle
