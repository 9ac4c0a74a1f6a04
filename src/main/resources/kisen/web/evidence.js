// What an engine was sent and what it wrote, as it lost a game by a fault.

import { byId, make } from "dom.js";

/** Shows the evidence of a game's fault, or nothing if it is null. */
export function showEvidence(evidence, id) {
  byId("evidence").hidden = !evidence;
  if (!evidence) {
    return;
  }
  const { stderr, stdout, commands } = evidence;
  const [number, run = 1] = id.split(".").reverse();
  const journal = run === 1 ? "JOURNAL" : `JOURNAL_${run}`;
  const again = `kisen export ${journal} --game ${number} --format usi --send ENGINE`;
  byId("evidence").replaceChildren(
    make("h3", "Evidence"),
    ...quoted("Standard error", stderr),
    ...quoted("Standard output", stdout),
    ...quoted("Last commands", commands),
    ...quoted("To send it the same again", [again]),
  );
  for (const text of byId("evidence").querySelectorAll("pre")) {
    text.scrollTop = text.scrollHeight;
  }
}

const quoted = (heading, lines) =>
  lines.length > 0 ? [make("h4", heading), make("pre", lines.join("\n"))] : [];
