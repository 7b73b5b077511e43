"""The modern style: ivory faces in a winged frame of enamel and gilt, and a sun on the back."""

from deckgen.cards.styles.modern.style import ModernStyle

STYLE = ModernStyle
