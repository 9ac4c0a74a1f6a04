// The bar charts: results, game lengths, endings and sente's advantage.

import { byId, make, setText } from "dom.js";
import { capitalized, count, interval, percent, plies, signed, tenths, whole } from "format.js";

export function showBars({ summary, lengths, senteEdge }) {
  showCoverage(summary);
  showResults(summary);
  showLengths(lengths);
  showEndings(summary);
  showSente(summary, senteEdge);
}

function showCoverage({ finishedGames, repeats, effectiveCount }) {
  const worth = `the evidence is worth ${tenths(effectiveCount)} distinct results`;
  const left = repeats > 0 ? ` With ${count(repeats, "exact repeat")}, ${worth}.` : "";
  setText("coverage", `From all ${count(finishedGames, "game")}.${left}`);
}

function showResults({ engines, pairs, wins, draws, losses }) {
  const [labels, counts, tones] = pairs
    ? [["0", "½", "1", "1½", "2"], pairs, ["bad", "bad.pale", "even", "good.pale", "good"]]
    : [
        ["Lost", "Drawn", "Won"],
        [losses, draws, wins],
        ["bad", "even", "good"],
      ];
  const most = Math.max(...counts);
  const columns = counts.map((games, i) =>
    column(bar(`.${tones[i]}`, games / most), whole(games), labels[i]),
  );
  fill(
    "results",
    pairs ? "Pentanomial" : "Results",
    pairs ? `Pairs of games by the points of ${engines[0]}` : `The games of ${engines[0]}`,
    make("div.columns", columns),
  );
}

function showLengths({ barWidth, bars, mean, longest }) {
  const most = Math.max(...bars);
  const columns = bars.map((games, i) => {
    const from = i * barWidth;
    const isLabelled = bars.length <= 8 || i % 4 === 0;
    const element = column(bar("", games / most), null, isLabelled ? whole(from) : "");
    element.title = `${from} to ${from + barWidth - 1} plies: ${count(games, "game")}`;
    return element;
  });
  const words = `${tenths(mean)} plies after the opening on average, and ${plies(longest)} at most`;
  fill("lengths", "Game lengths", words, make("div.columns.histogram", columns));
}

function showEndings({ endings, faults, finishedGames }) {
  const faultKinds = Object.values(faults).flatMap(Object.keys);
  const lines = Object.entries(endings)
    .sort(([, a], [, b]) => b - a)
    .flatMap(([kind, games]) =>
      share(capitalized(kind), faultKinds.includes(kind) ? ".bad" : "", games, finishedGames),
    );
  fill("endings", "Endings", "How the games were decided", make("div.shares", lines));
}

function showSente({ sente }, edge) {
  const worth = `${signed(edge.elo)} Elo (${interval(edge)})`;
  fill(
    "sente",
    "Sente’s advantage",
    `Sente scores ${percent(sente.score)}, which is ${worth}`,
    make(
      "div.shares",
      share("Sente wins", ".sente", sente.wins, sente.games),
      share("Draws", ".even", sente.draws, sente.games),
      share("Gote wins", ".gote", sente.losses, sente.games),
    ),
  );
}

function fill(id, title, words, chart) {
  byId(id).replaceChildren(make("h3", title), make("p.muted", words), chart);
}

function bar(classes, size) {
  const element = make(`span.bar${classes}`);
  element.style.setProperty("--size", size || 0);
  element.classList.toggle("empty", !size);
  return element;
}

const column = (upright, value, label) =>
  make("div", value && make("span", value), upright, make("span.label.muted", label));

const share = (label, classes, games, total) => [
  make("span", label),
  bar(classes, games / total),
  make("span.number", whole(games)),
  make("span.number.muted", percent((100 * games) / total)),
];
