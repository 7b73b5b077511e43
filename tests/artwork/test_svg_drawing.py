"""Whatever is accepted is drawn as an independent renderer draws it."""

import codecs
import gzip

import pytest

from tests.artwork.pictures import GOLD, NAMESPACES, count, load, mismatch, svg

FLAG = '<path d="M10 10H70L50 30 70 50H25V90H10z"/>'
HOOK = 'd="M20 80V25L50 60 80 20"'
LINE = f'{HOOK} fill="none" stroke="#000" stroke-width="10"'
RINGS = 'd="M10 10H90V90H10zM30 30H60V70H30z"'
DISC = '<circle cx="50" cy="50" r="40"/>'
SYMBOL = f'<symbol id="s" viewBox="0 0 60 100">{FLAG}</symbol>'

BODIES = {
    "relative commands": '<path d="m10 50c0-40 30-40 30-10s30 20 40-10'
    'q15 20 0 30t-20 30l-9 9h-30v-9z"/>',
    "minified numbers": '<path d="M010,1e1 90.5.5e2l-4e1+40.-.5-30z"/>',
    "arcs": '<path d="M20 50a20 12 30 1130 10A5 5 0 0 0 80 70a0 9 0 0 0-50 20z"/>',
    "drawing on after a close": '<path d="M50 50h40v30zl-40-10v-30z"/>',
    "basic shapes": '<rect x="5" y="5" width="40" height="30" ry="9"/>'
    '<polygon points="60,5 95,5 70,40"/>'
    '<ellipse cx="30" cy="70" rx="25" ry="12"/><polyline points="60 60 90 60 90 90"/>',
    "units": '<rect x="10%" y="2mm" width="0.5in" height="30pt"/>'
    '<circle cx="2cm" cy="5pc" r="15%"/>',
    "transforms": '<g transform="translate(40) rotate(20 10 10)">'
    '<g transform="scale(-.5,.8)skewX(9)">'
    f'<g transform="matrix(1 .1 0 1 -50 5) skewY(4)">{FLAG}</g></g></g>',
    "transform origin": f'<g transform="rotate(90)" transform-origin="center">{FLAG}</g>',
    "nonzero": f"<path {RINGS}/>",
    "even-odd": f'<path {RINGS} fill-rule="evenodd"/>',
    "shapes wound opposite ways": '<path d="M10 10H60V60H10z"/><path d="M40 40V90H90V40z"/>',
    "white holes": f'{DISC}<rect x="40" width="15" height="70" fill="white"/><path {LINE}/>',
    "white background": f'<rect width="100%" height="100%" fill="#fff"/>{FLAG}',
    "gold over and under": f'{DISC}<path {HOOK} fill="{GOLD}" stroke="#000" stroke-width="4"/>',
    "mitres": f"<path {LINE}/>",
    "mitre limit": f'<path {LINE} stroke-miterlimit="1.5" stroke-linecap="square"/>',
    "round ends": f'<path {LINE} stroke-linejoin="round" stroke-linecap="round"/>',
    "dots": '<path d="M20 20h0M70 60z" stroke="#000" stroke-width="20" stroke-linecap="round"/>',
    "stretched stroke": f'<path {LINE} transform="scale(1 .4)"/>',
    "dashes": '<g fill="none" stroke="#000" stroke-width="5" stroke-dasharray="12,4,6"'
    ' stroke-dashoffset="-5"><circle cx="50" cy="50" r="20"/>'
    '<rect x="9" y="9" width="80" height="80" rx="15"/></g>',
    "paint order": f'{DISC}<path {HOOK} stroke="#fff" stroke-width="12" paint-order="stroke"/>',
    "current colour": f'{DISC}<g color="#fff" fill="currentColor">{FLAG}</g>',
    "colour syntaxes": f'{DISC}<path {HOOK} fill="rgb(100%, 100%, 100%)"'
    ' stroke="hsl(0, 0%, 100%)"/>'
    '<rect x="40" y="70" width="20" height="9" fill="rgba(193,154,69,1)"/>',
    "css cascade": "<style>/* } */ #a{fill:#000} g > .x, .y{fill:#fff} .x{fill:#000}"
    f" svg [r='9']{{fill:{GOLD} !important}}</style>{DISC}<g>"
    '<rect class="z x" x="20" y="30" width="20" height="9" fill="#000"/>'
    '<rect id="a" class="y" x="20" y="50" width="20" height="9"/>'
    '<circle cx="70" cy="50" r="9" style="fill:#fff"/></g>',
    "use": f'<defs><path id="p" {HOOK}/></defs><use href="#p" x="9" transform="scale(.5)"/>'
    f'<use xlink:href="#p" y="15" fill="{GOLD}"/>',
    "symbol": f'{SYMBOL}<use href="#s" x="5" width="40" height="40"/><use href="#s" x="30"/>',
    "nested svg": '<svg x="10" y="10" width="50" height="30" viewBox="0 0 100 100"'
    f' preserveAspectRatio="xMaxYMin slice">{DISC}</svg>'
    f'<svg y="50" width="40" height="10" overflow="visible"><circle cx="40" cy="20" r="20"/></svg>',
    "clip path": f'<clipPath id="c" transform="translate(9)"><path {RINGS} clip-rule="evenodd"/>'
    f'</clipPath><g clip-path="url(\'#c\')" transform="rotate(9)">{DISC}</g>',
    "clipped clip path": f'<clipPath id="a">{DISC}</clipPath><clipPath id="b" clip-path="url(#a)">'
    f'{FLAG}<rect x="60" y="60" width="40" height="40"/></clipPath>'
    '<rect width="100" height="100" clip-path="url(#b)"/>',
    "clipped use": f'<clipPath id="c">{DISC}</clipPath><defs><path id="p" {RINGS}/></defs>'
    '<use href="#p" x="25" clip-path="url(#c)"/>',
    "off the page": f'{FLAG}<circle cx="100" cy="80" r="30"/><circle cx="300" r="30"/>',
    "hidden things": f'{FLAG}<g style="display:none">{DISC}<text>x</text><image href="a.png"/></g>'
    f'<g opacity="0" filter="url(#f)">{DISC}</g><g visibility="hidden">{DISC}'
    '<text><tspan>x</tspan></text><circle cx="80" cy="80" r="9" visibility="visible"/></g>',
    "switch": f'<switch><g systemLanguage="ja">{DISC}</g>{FLAG}{DISC}</switch>',
    "stray marks": '<path d="M99 99M0 95h90M10 10H70L50 30V60z"/><line x2="99" y2="99"/>',
}

INKSCAPE = f"""<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<svg width="210mm" height="297mm" viewBox="0 0 210 297" {NAMESPACES}
   xmlns:svg="http://www.w3.org/2000/svg"
   xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"
   xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd">
  <sodipodi:namedview pagecolor="#ffffff"><inkscape:grid type="xygrid"/></sodipodi:namedview>
  <defs><inkscape:path-effect effect="spiro" id="e"/><marker id="m"><path d="M0 0h9v9z"/></marker>
    <linearGradient id="swatch" inkscape:swatch="solid">
      <stop style="stop-color:#ffffff;stop-opacity:1" offset="0"/></linearGradient>
    <linearGradient xlink:href="#swatch" id="paper"/></defs>
  <g inkscape:groupmode="layer" inkscape:label="Croquis é" style="display:none">
    <image xlink:href="file:///sketch.png" width="9" height="9"/></g>
  <svg:g inkscape:groupmode="layer" transform="translate(20,40) scale(1.7)">
    <path sodipodi:type="star" {HOOK} style="font-variation-settings:normal;opacity:1;fill:#000000;
      vector-effect:none;stroke:#000000;stroke-width:4.2645px;stroke-dasharray:none;
      mix-blend-mode:normal;paint-order:markers fill stroke;-inkscape-stroke:none;marker:none"/>
    <circle cx="30" cy="55" r="6" style="fill:url(#paper);fill-opacity:1"/>
    <text xml:space="preserve" x="3"><tspan sodipodi:role="line"></tspan></text>
  </svg:g></svg>"""

ILLUSTRATOR = """<?xml version="1.0" encoding="iso-8859-1"?>
<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "http://www.w3.org/Graphics/SVG/1.1/DTD/svg11.dtd" [
  <!ENTITY ns_ai "http://ns.adobe.com/AdobeIllustrator/10.0/">
  <!ENTITY ns_svg "http://www.w3.org/2000/svg">
  <!ENTITY st9 "fill:#FFFFFF;">
]>
<svg version="1.1" xmlns:i="&ns_ai;" xmlns="&ns_svg;" xmlns:xlink="http://www.w3.org/1999/xlink"
  x="0px" y="0px" viewBox="0 0 100 100" style="enable-background:new 0 0 100 100;">
<style type="text/css"><![CDATA[
  .st0{clip-path:url(#SVGID_2_);fill-rule:evenodd;clip-rule:evenodd;}
  .st1{display:none;} .st2{display:inline;} .st3{font-family:'Serif';}
]]></style>
<symbol id="Pip" viewBox="-9 -9 18 18"><polygon points="-9,-9 9,-9 0,9 	"/></symbol>
<switch>
  <foreignObject requiredExtensions="&ns_ai;" width="1" height="1">
    <i:pgfRef xlink:href="#adobe_illustrator_pgf"/></foreignObject>
  <g i:extraneous="self">
    <g class="st1"><text class="st2 st3">Notes</text></g>
    <defs><circle id="SVGID_1_" cx="50" cy="50" r="45"/></defs>
    <clipPath id="SVGID_2_"><use xlink:href="#SVGID_1_" style="overflow:visible;"/></clipPath>
    <path class="st0" d="M10,10h80v80H10V10z M30,30h30
		v40H30V30z"/>
    <rect x="70" y="40" style="&st9;" width="9" height="20"/>
    <use xlink:href="#Pip" width="18" height="18" x="-9" y="-9"
      transform="matrix(1 0 0 -1 45 50)" style="overflow:visible;"/>
  </g>
</switch><i:pgf id="adobe_illustrator_pgf"><![CDATA[eJzs&vWl3]]></i:pgf></svg>"""

FIGMA = f"""<svg width="100" height="100" viewBox="0 0 100 100" fill="none" {NAMESPACES}>
<g clip-path="url(#clip0_1_2)"><rect width="100" height="100" fill="white"/>
<path fill-rule="evenodd" clip-rule="evenodd" {RINGS} fill="black"
  style="fill:black;fill-opacity:1;"/>
<rect x="60.5" y="-20.5" width="60" height="60" rx="9.5" stroke="black" stroke-width="3"/></g>
<defs><clipPath id="clip0_1_2"><rect width="100" height="100" fill="white"/></clipPath></defs>
</svg>"""

FILES = {
    **{name: svg(body) for name, body in BODIES.items()},
    "no viewBox": svg(FLAG, 'width="3cm" height="2cm"'),
    "stretched page": svg(
        FLAG, 'width="200" height="90" viewBox="0 0 99 99" preserveAspectRatio="none"'
    ),
    "page wider than its viewBox": svg(DISC, 'width="2em" height="1em" viewBox="30 30 40 40"'),
    "tiny coordinates": svg(
        f'<path {LINE} transform="scale(.001)"/>', 'width="99" height="99" viewBox="0 0 .1 .1"'
    ),
    "Inkscape": INKSCAPE,
    "Illustrator": ILLUSTRATOR,
    "Figma": FIGMA,
}


@pytest.mark.parametrize("name", FILES)
def test_matches_resvg(tmp_path, name):
    assert mismatch(load(tmp_path, FILES[name]), FILES[name]) == 0


@pytest.mark.parametrize(
    "other", [FLAG.replace("50 30", "55 30"), FLAG.replace("/>", f' fill="{GOLD}"/>')]
)
def test_the_comparison_sees_a_small_change(tmp_path, other):
    assert mismatch(load(tmp_path, svg(FLAG)), svg(other)) > 100


@pytest.mark.parametrize(
    "body",
    [
        f'<g fill="#fff">{FLAG}</g>',
        f'<g fill="gold">{FLAG}</g>',
        f'<g opacity="0.3">{FLAG}</g>',
        f'<rect width="100" height="100" fill="wheat"/>{FLAG}',
        f'<g style="fill:red;fill:color(display-p3 1 0 0)">{FLAG}</g>',
        f'{FLAG}<rect width="9" height="9" fill-opacity=".01" style="mix-blend-mode:multiply"/>'
        '<g mask="url(#m)"/><text fill="none">A</text><style>.no+a{fill:red}</style>',
        f'<g fill="#369 icc-color(Press, 1, 0, 0, 0)" opacity="0.95">{FLAG}</g>',
        '<linearGradient id="g"><stop stop-color="#fff"/><stop stop-color="#fff" stop-opacity="0"/>'
        f'</linearGradient>{FLAG}<path d="M10 10h30v30H10z" fill="url(#g)"/>',
        f'<g fill="url(#missing) navy">{FLAG}</g>',
        f'<rect width="100" height="100" fill-opacity="0.01"/>{FLAG}',
        f'<radialGradient id="g"><stop stop-color="#fff"/><stop offset="1" stop-color="red"/>'
        f'</radialGradient><g fill="url(#g)">{FLAG}</g>',
        f"<style>@media (prefers-color-scheme: dark){{path{{fill:none}}}}"
        f" a+b{{cursor:move}}</style>{FLAG}",
        f'<g style="transform: rotate(0.5turn) scale(-1px)">{FLAG}</g>',
    ],
)
def test_all_of_these_are_the_plain_shape_in_ink(tmp_path, body):
    assert mismatch(load(tmp_path, svg(body)), svg(FLAG)) == 0


@pytest.mark.parametrize(
    ("colour", "is_gold"), [("#C19A45", True), ("#c5964c", True), ("#d4af37", False)]
)
def test_gold_has_a_small_tolerance(tmp_path, colour, is_gold):
    artwork = load(tmp_path, svg(f'<g fill="{colour}">{FLAG}</g>'))
    assert (bool(artwork.accent), bool(artwork.ink)) == (is_gold, not is_gold)


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: codecs.BOM_UTF8 + text.encode(),
        lambda text: text.encode("utf-16"),
        lambda text: text.encode("utf-16-be"),
        lambda text: text.encode("cp1252"),
        lambda text: "\r\n " + text.replace("\n", "\r\n"),
        lambda text: gzip.compress(text.encode()),
    ],
)
def test_encodings(tmp_path, saved):
    assert load(tmp_path, saved(INKSCAPE)).ink == load(tmp_path, INKSCAPE).ink


def test_markup_from_a_web_page_needs_no_namespace_or_size(tmp_path):
    artwork = load(
        tmp_path,
        '<svg><defs><rect id="a" x="-900" width="800" height="400"/></defs>'
        '<use xlink:href="#a"/></svg>',
    )
    assert artwork.bounds == pytest.approx((-50, -25, 50, 25))


def test_curves_stay_curves(tmp_path):
    artwork = load(tmp_path, svg(f'{DISC}<circle cx="50" cy="50" r="20" fill="#fff"/>'))
    assert (count(artwork.ink, "C"), count(artwork.ink, "L")) == (8, 0)


@pytest.mark.parametrize(("overshoot", "width"), [(0.2, 50.2), (2, 50)])
def test_only_a_real_overshoot_is_clipped_to_the_page(tmp_path, overshoot, width):
    artwork = load(tmp_path, svg(f'<rect x="50" width="{50 + overshoot}" height="100"/>'))
    assert artwork.bounds.width == pytest.approx(width, abs=0.05)


@pytest.mark.parametrize(
    "unseen",
    [
        '<text display="none">draft</text>',
        '<g style="display:none"><image href="sketch.png" width="9" height="9"/></g>',
        '<defs><filter id="blur"/><mask id="fade"/></defs>',
        '<rect width="9" height="9" opacity=".01" style="mix-blend-mode:multiply"/>',
    ],
)
def test_what_is_never_seen_is_no_reason_to_refuse(tmp_path, unseen):
    disc = '<circle cx="50" cy="50" r="30"/>'
    assert mismatch(load(tmp_path, svg(unseen + disc)), svg(disc)) == 0
