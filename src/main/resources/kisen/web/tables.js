// The tables: each engine's searches and faults, and for many engines the ranking and cross table.

import { byId, make, table } from "dom.js";
import { compact, duration, interval, percent, signed, whole } from "format.js";
import { makeName } from "names.js";

export function showTables({ summary, searches, chances }) {
  byId("engine-table").replaceChildren(engineTable(summary, searches));
  byId("ranking").hidden = summary.engines.length < 3 || summary.finishedGames === 0;
  byId("ranking-table").replaceChildren(rankingTable(summary, chances));
  byId("cross-table").replaceChildren(crossTable(summary));
}

const SEARCH_COLUMNS = [
  ["Median depth", "depth", whole],
  ["Nodes/s", "nodesPerSecond", compact],
  ["Nodes/move", "nodes", compact],
  ["Time/move", "moveTime", duration],
  ["Longest move", "longestMove", duration],
  ["Least time left", "leastLeft", duration],
];

function engineTable({ engines, faults }, searches) {
  const columns = SEARCH_COLUMNS.filter(([, key]) =>
    searches.some((averages) => averages[key] !== null),
  );
  return table(
    ["Engine", "Faults", ...columns.map(([heading]) => heading)],
    engines.map((name, i) => [
      makeName(engines, i),
      faultTags(faults[name]),
      ...columns.map(([, key, format]) => format(searches[i][key])),
    ]),
  );
}

function faultTags(kinds) {
  const tags = Object.entries(kinds).map(([kind, games]) =>
    make("span.tag.bad", `${kind} ${whole(games)}`),
  );
  return tags.length > 0 ? tags : make("span.muted", "none");
}

const placed = (engines, { engine }, index) =>
  make("span.placed", make("span.place.muted", index + 1), makeName(engines, engine));

function rankingTable({ engines, ranking, withoutFaults }, chances) {
  const figures = [
    ["Elo", (rank) => make("strong", signed(rank.elo))],
    ["95 % interval", interval],
    chances && ["Chance of being best", (rank) => percent(100 * chances[rank.engine])],
    withoutFaults && ["Without faults", (rank) => signed(rank.eloWithoutFaults)],
    ["Score", (rank) => percent(rank.results.score)],
  ].filter(Boolean);
  return table(
    ["Engine", ...figures.map(([heading]) => heading), "Games", "Wins", "Draws", "Losses"],
    ranking.map(({ results }, i) => [
      placed(engines, ranking[i], i),
      ...figures.map(([, cell]) => (results.games === 0 ? "–" : cell(ranking[i]))),
      ...[results.games, results.wins, results.draws, results.losses].map(whole),
    ]),
  );
}

function crossTable({ engines, ranking, crossTable: rows }) {
  return table(
    ["Engine", ...ranking.map((_, i) => `vs ${i + 1}`)],
    rows.map((cells, i) => [placed(engines, ranking[i], i), ...cells.map(encounter)]),
  );
}

function encounter({ games, score, wins, draws, losses }) {
  if (games === 0) {
    return make("span.muted", "–");
  }
  const tone = ["bad", "even", "good"][1 + Math.sign(score - 50)];
  const record = `+${whole(wins)} =${whole(draws)} −${whole(losses)}`;
  return [make(`strong.${tone}`, percent(score)), make("small.muted", record)];
}
