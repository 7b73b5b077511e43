// The tints that go with a maker's ink, as drawing/palette_mixing.py makes them.

import { chromaOf, deltaE, hexToRgb, rgbToHex, toLab, toRgb } from "gallery/colorimetry";
import { data } from "gallery/data";
import { mixedInk } from "gallery/press";

const { suit, accent, text, darkGround, paleGround } = data.inks.tints;
const { paleFrom, shownTruly, chromaStep } = data.inks.tints;

/** With less chroma than asked for, if a screen cannot show so much. */
function ofSameHue(shade, lightness, chroma) {
  for (let scale = chroma / Math.max(chromaOf(shade), 1e-6); ; scale *= chromaStep) {
    const wanted = [lightness, shade[1] * scale, shade[2] * scale];
    if (deltaE(wanted, toLab(toRgb(wanted))) <= shownTruly) return toRgb(wanted);
  }
}

function tints(shade, figures) {
  const chroma = chromaOf(shade);
  const mix = ({ lightness, follows, strength, most, most_added: mostAdded }) => {
    const wanted = Math.min(strength * chroma, most, chroma + mostAdded);
    return mixedInk(rgbToHex(ofSameHue(shade, lightness + follows * shade[0], wanted)));
  };
  return Object.fromEntries(Object.entries(figures).map(([role, tint]) => [role, mix(tint)]));
}

/** The palette with another suit, accent or ground, and with tints to match. */
export function withInk(palette, role, ink) {
  const shade = toLab(hexToRgb(ink.hex));
  if (role === "accent") {
    const darkEnough = shade[0] <= accent.accent_dark.lightness && { accent_dark: ink };
    return { ...palette, accent: ink, ...tints(shade, accent), ...darkEnough };
  }
  if (role !== "ground") {
    const dark = ink.spot ? ink : tints(shade, suit).dark;
    return { ...palette, [role]: ink, [`${role}_dark`]: dark };
  }
  const ground =
    shade[0] < paleFrom
      ? { ground: ink, ground_light: palette.paper, ...tints(shade, darkGround) }
      : { ground_light: ink, ...tints(shade, paleGround) };
  return { ...palette, ...tints(shade, text), ...ground };
}
