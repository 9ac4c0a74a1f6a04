// The report page. It shows the data that it carries, or else follows a run on the server.

import { showBars } from "bars.js";
import { byId, copyOnClick, make } from "dom.js";
import { Games } from "games.js";
import { followRun } from "live.js";
import { showTables } from "tables.js";
import { TrendCharts } from "trend.js";
import { showTuning } from "tuning.js";
import { showHeadline, showVerdict, summaryText } from "verdict.js";

let latest = null;
let trend = null;
let gameBrowser = null;

function show({ overview, games }) {
  const { summary } = overview;
  if (latest && latest.status.id !== overview.status.id) {
    // Another run has taken the port.
    location.replace(location.pathname);
    return;
  }
  if (`${latest?.commands}` !== `${overview.commands}`) {
    byId("command").replaceChildren(...overview.commands.flatMap(inFlags));
  }
  latest = overview;
  showVerdict(overview);
  for (const id of ["run", "stage", "copy-summary"]) {
    byId(id).hidden = false;
  }
  for (const id of ["contents", "figures", "engines", "games"]) {
    byId(id).hidden = summary.finishedGames === 0;
  }
  // The two sides of a tune are one engine, so the score between them means nothing.
  const isTune = overview.tuning !== null;
  byId("tuning").hidden = !isTune;
  byId("elo").parentElement.hidden = isTune;
  byId("results").hidden = isTune;
  if (isTune) {
    showTuning(overview.tuning);
  } else {
    trend ??= new TrendCharts(summary);
    trend.show(overview.trend);
  }
  showBars(overview);
  showTables(overview);
  gameBrowser ??= new Games(summary.engines);
  gameBrowser.show(games, overview);
}

/** Splits a command so that its lines break between flags, and not after their hyphens. */
const inFlags = (command) => [
  ...command.split(/(?<= )(?=-)/).map((flag) => make("span", flag)),
  "\n",
];

copyOnClick(byId("copy-summary"), () => summaryText(latest));
copyOnClick(byId("copy-confirmation"), () => latest.tuning.confirmation);
copyOnClick(byId("copy-command"), () => latest.commands.join("\n"));

const data = JSON.parse(byId("data").textContent);
if (data === null) {
  followRun(show);
} else if (data.overview) {
  show(data);
} else {
  showHeadline(data.headline);
}
