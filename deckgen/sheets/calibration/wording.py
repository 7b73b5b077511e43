"""What the calibration page says."""

from dataclasses import dataclass

from deckgen.languages import Language, french_spacing


@dataclass(frozen=True)
class CalibrationWording:
    title: str
    print_step: str  # takes the edge
    edges: tuple[str, str]  # long, short
    flip_step: str  # takes the other --flip
    read_step: str
    type_step: str
    verify_step: str
    reading_title: str
    wholes: str
    tenths: str
    example: str
    options_title: str
    signs: str
    corrected: str
    side_two: str
    size_title: str
    size_steps: tuple[str, ...]
    zero_here: str
    end_here: str


WORDING = {
    Language.ENGLISH: CalibrationWording(
        title="Calibrate your printer",
        print_step="Print both pages on one sheet at 100% (actual size), flipping on the {} edge. "
        "Use the tray and the card that you will use for the deck. If the ruler below is out by "
        "more than 3 mm, turn off “fit to page” and print again.",
        edges=("long", "short"),
        flip_step="Turn the sheet over like the page of a book. If side 2 is upside down, your "
        "printer flips on the other edge: start again with --flip {}.",
        read_step="Hold this side towards you against a bright light (a torch, for thick card), "
        "so that the lines on side 2 show through, and read gauges A, B, C and D. "
        "Then measure E and F on side 2.",
        type_step="Write the readings in the boxes, and type the options as they stand there.",
        verify_step="To check, give the same options to deckgen calibrate and print again. "
        "A to D should then read 0, give or take 0.1, and E and F as before.",
        reading_title="Reading a gauge",
        wholes="One line shows through the middle scale. Note its side, + or −, and the whole "
        "steps that it has passed from 0.",
        tenths="On that same side, find the tick that lies exactly on a line of the comb behind. "
        "It gives the tenths. With .8 or .9, the line is still short of the step that it touches.",
        example="Past 2 on the + side, and the tick .3 lies on a line: this gauge reads +2.3.",
        options_title="What to type",
        signs="Keep the minus signs, and type no spaces round a comma. "
        "If C is +1.5 and D is −0.7, the rotation is 0.8 / 4 = 0.2.",
        corrected="This print is already corrected: add A to D to the figures before them.",
        side_two="Side 2: this way up",
        size_title="Measuring E and F",
        size_steps=(
            "Lay a ruler along the grey lines, with its 0 on the straight black line.",
            "Keeping it so, slide it until its 150 mm mark is on the slanting line.",
            "Follow the ruler’s edge to the scale at the end. Each small step is 0.1.",
        ),
        zero_here="ruler’s 0",
        end_here="ruler’s 150 mm",
    ),
    Language.FRENCH: CalibrationWording(
        title="Étalonner votre imprimante",
        print_step=french_spacing(
            "Imprimez les deux pages en recto verso, bord {}, à 100 % (taille réelle), avec le bac "
            "et le carton prévus pour le jeu. Si la règle ci-dessous est fausse de plus de 3 mm, "
            "désactivez « ajuster à la page » et recommencez."
        ),
        edges=("long", "court"),
        flip_step=french_spacing(
            "Tournez la feuille comme la page d’un livre. Si le verso est à l’envers, l’imprimante "
            "retourne sur l’autre bord : recommencez avec --flip {}."
        ),
        read_step="Tenez ce côté face à vous devant une lampe puissante, pour voir les traits du "
        "verso, et lisez les verniers A, B, C et D. Mesurez ensuite E et F au verso.",
        type_step="Reportez les valeurs dans les cases, puis tapez les options telles quelles.",
        verify_step="Pour vérifier, donnez les mêmes options à deckgen calibrate et réimprimez. "
        "A à D doivent alors indiquer 0, à 0.1 près, et E et F rester inchangés.",
        reading_title="Lire un vernier",
        wholes="Un trait isolé traverse l’échelle centrale. Notez son côté, + ou −, et les "
        "graduations entières franchies depuis 0.",
        tenths="De ce même côté, cherchez le repère qui recouvre exactement un trait du peigne. "
        "Il donne les dixièmes. À .8 ou .9, la graduation frôlée n’est pas encore franchie.",
        example=french_spacing(
            "Le trait dépasse 2 du côté +, et le repère .3 coïncide : on lit +2.3."
        ),
        options_title="Les options à taper",
        signs="Gardez les signes moins et le point décimal, sans espace autour des virgules. "
        "Si C vaut +1.5 et D −0.7, la rotation est 0.8 / 4 = 0.2.",
        corrected=french_spacing(
            "Ce tirage est déjà corrigé : ajoutez A à D aux nombres indiqués."
        ),
        side_two=french_spacing("Verso : haut de la page"),
        size_title="Mesurer E et F",
        size_steps=(
            "Posez une règle le long des lignes grises, son 0 sur le trait noir droit.",
            "Faites-la glisser ainsi jusqu’à ce que ses 150 mm tombent sur le trait oblique.",
            "Suivez le bord de la règle jusqu’à l’échelle. Chaque petit pas vaut 0.1.",
        ),
        zero_here="0 de la règle",
        end_here="150 mm de la règle",
    ),
}
