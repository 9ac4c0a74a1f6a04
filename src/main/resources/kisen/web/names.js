// Writes engines' names so that, where one has to be cut short, what tells it from others stays.

import { make } from "dom.js";

/** Names that part within so many characters are told apart by their beginnings. */
const SEEN = 6;

const parts = new Map();

/** Makes the element for the name of the engine with that index. */
export function makeName(engines, index, tag = "span") {
  const name = engines[index];
  if (!parts.has(name)) {
    parts.set(name, split(name, engines));
  }
  const spans = parts.get(name).map(({ text, isOwn }) => make(isOwn ? "span.own" : "span", text));
  return Object.assign(make(`${tag}.name`, spans), { title: name });
}

/** Splits off the few characters around each place where another name first differs. */
function split(name, engines) {
  const letters = [...name];
  const forks = engines
    .filter((other) => other !== name)
    .map((other) => sharedLength(letters, [...other]))
    .filter((fork) => fork >= SEEN);
  const runs = [];
  letters.forEach((letter, i) => {
    const isOwn = forks.some((fork) => i >= fork - 3 && i < fork + 4);
    if (runs.at(-1)?.isOwn !== isOwn) {
      runs.push({ text: "", isOwn });
    }
    runs.at(-1).text += letter;
  });
  return runs;
}

function sharedLength(one, other) {
  const fork = one.findIndex((letter, i) => letter !== other[i]);
  return fork < 0 ? one.length : fork;
}
