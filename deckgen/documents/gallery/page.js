"use strict";

const byId = (id) => document.getElementById(id);
const data = JSON.parse(byId("data").textContent);
const COLOURS = ["red", "green", "mauve"];
const SVG = "http://www.w3.org/2000/svg";

function choices() {
  const form = new FormData(byId("choices"));
  return {
    symbol: Number(form.get("symbol")),
    emblems: COLOURS.map((colour) => Number(form.get(colour))),
    back: form.get("back"),
    border: Number(form.get("border")),
  };
}

function settings() {
  const { symbol, emblems, back, border } = choices();
  return {
    symbol: data.symbols[symbol],
    emblems: emblems.map((index) => data.emblems[index]),
    back,
    border,
    ...data.fixed,
  };
}

function quoted(word) {
  if (data.windows) {
    return /^[\w.:\\/-]+$/.test(word) ? word : `"${word.replaceAll('"', '""')}"`;
  }
  return /^[\w.,/-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

function command() {
  const flags = Object.entries(settings()).map(([name, value]) => {
    if (typeof value === "boolean") return value ? `--${name}` : `--no-${name}`;
    if (Array.isArray(value)) value = value.join(value.some((v) => v.includes(",")) ? ";" : ",");
    return `--${name} ${quoted(String(value))}`;
  });
  return ["deckgen build", ...flags].join(" ");
}

function deckToml() {
  // JSON's strings, numbers and arrays are valid TOML.
  const lines = Object.entries({ format: data.format, ...settings() }).map(
    ([name, value]) => `${name} = ${JSON.stringify(value)}\n`,
  );
  return `# A Rodji deck. Run \`deckgen build\` in this folder to make it.\n${lines.join("")}`;
}

function addCard(parent, index) {
  const svg = document.createElementNS(SVG, "svg");
  svg.setAttribute("class", "card");
  svg.setAttribute("role", "img");
  svg.setAttribute("aria-label", index === null ? "The back" : data.cards[index].join(" "));
  svg.append(document.createElementNS(SVG, "use"));
  byId(parent).append(svg);
  return { svg, index };
}

function pictureId(index, { symbol, emblems, back, border }) {
  const ids = data.ids[border ? "bordered" : "borderless"];
  if (index === null) return ids.backs[symbol][back];
  const colour = COLOURS.indexOf(data.cards[index][0]);
  return ids.faces[symbol][index] ?? ids.aces[emblems[colour]][colour];
}

const indexOf = (colour, rank) => data.cards.findIndex(([c, r]) => c === colour && r === rank);
const showcase = [...COLOURS.map((colour) => indexOf(colour, 1)), indexOf("red", 5), null];
const cards = [
  ...showcase.map((index) => addCard("showcase", index)),
  ...data.cards.map((_, index) => addCard("deck", index)),
];

function show() {
  const chosen = choices();
  const [width, height] = [60, 90].map((side) => side + 2 * chosen.border);
  for (const { svg, index } of cards) {
    svg.setAttribute("viewBox", `${-width / 2} ${-height / 2} ${width} ${height}`);
    const href = `#${pictureId(index, chosen)}`;
    if (svg.firstChild.getAttribute("href") !== href) svg.firstChild.setAttribute("href", href);
  }
  document.body.classList.toggle("borderless", !chosen.border);
  byId("command").textContent = command();
  byId("notice").hidden = chosen.symbol < data.traditional;
  byId("status").textContent = "";
}

async function copyCommand() {
  try {
    await navigator.clipboard.writeText(command());
    byId("status").textContent = "Copied. Paste it into a terminal.";
  } catch {
    getSelection().selectAllChildren(byId("command"));
    byId("status").textContent = "The command is selected: copy it with Ctrl+C or Cmd+C.";
  }
}

function downloadToml() {
  const link = document.createElement("a");
  link.href = `data:application/toml;charset=utf-8,${encodeURIComponent(deckToml())}`;
  link.download = "deck.toml";
  link.click();
  byId("status").textContent = "Run deckgen build in the folder where you save it.";
}

byId("choices").addEventListener("change", show);
byId("choices").addEventListener("submit", (event) => event.preventDefault());
byId("copy").addEventListener("click", copyCommand);
byId("download").addEventListener("click", downloadToml);
show();
