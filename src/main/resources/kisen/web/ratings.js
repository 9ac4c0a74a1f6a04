// The rating list: for each group of engines that have met, a chart and a table.

import { axis, Chart, colour, line } from "chart.js";
import { byId, make, setText, table } from "dom.js";
import { count, interval, percent, signed, signedWhole, whole } from "format.js";

const { anchor, games, ranking, order } = JSON.parse(byId("data").textContent);

document.title = "Rating list";
setText("conditions", `${count(ranking.length, "engine")} · ${count(games, "game")}`);
for (const group of new Set(ranking.map((engine) => engine.group))) {
  const engines = ranking.filter((engine) => engine.group === group);
  const zero = group === 1 && anchor !== null ? anchor : "the mean";
  const card = make("div.card", make("p.muted", `Elo against ${zero}, with 95 % intervals`));
  byId("groups").append(
    make(
      "section",
      group > 1 && make("h2", `Group ${group}, which never met those above`),
      card,
      make("div.card.scrolls", engineTable(engines)),
    ),
  );
  plot(
    card,
    order.flatMap((name) => engines.filter((engine) => engine.name === name)),
  );
}

function engineTable(engines) {
  const columns = [
    ["Engine", (engine, i) => `${i + 1}. ${engine.name}`],
    ["Elo", (engine) => make("strong", signed(engine.elo))],
    ["95 % interval", interval],
    engines[0].eloWithoutFaults !== null && ["Without faults", (e) => signed(e.eloWithoutFaults)],
    ["Games", (engine) => whole(engine.results.games)],
    ["Score", (engine) => percent(engine.results.score)],
    ["Control", (engine) => engine.control],
    ["Also called", (engine) => engine.otherNames.join(", ")],
  ].filter(Boolean);
  return table(
    columns.map(([heading]) => heading),
    engines.map((engine, i) => columns.map(([, cell]) => cell(engine, i))),
  );
}

function plot(card, engines) {
  const low = Math.min(...engines.map((engine) => engine.eloLow));
  const high = Math.max(...engines.map((engine) => engine.eloHigh));
  const room = (high - low) / 12 || 1;
  const names = (_, ticks) => ticks.map((i) => engines[i]?.name.slice(-12) ?? "");
  const words = (engine) => `${engine.name}: ${signed(engine.elo)} Elo, ${interval(engine)}`;
  const chart = new Chart(card, {
    height: 320,
    scales: {
      x: { time: false, range: () => [-0.5, engines.length - 0.5] },
      y: { range: () => [low - room, high + room] },
    },
    axes: [
      axis({ space: 90, incrs: [1, 2, 5, 10, 20, 50, 100, 200, 500], values: names }),
      axis({ size: 52, values: (_, ticks) => ticks.map(signedWhole) }),
    ],
    series: [{}, line("accent", { width: 1, points: { show: true, fill: colour("accent") } })],
    hooks: { draw: [(drawn) => drawBars(drawn, engines)] },
    caption: (index) => (index === null ? "In the order of their names" : words(engines[index])),
  });
  chart.plot.setData([[...engines.keys()], engines.map((engine) => engine.elo)]);
}

function drawBars(drawn, engines) {
  drawn.ctx.fillStyle = colour("accent")();
  engines.forEach(({ eloLow, eloHigh }, i) => {
    const top = drawn.valToPos(eloHigh, "y", true);
    const height = drawn.valToPos(eloLow, "y", true) - top;
    const left = drawn.valToPos(i, "x", true) - devicePixelRatio;
    drawn.ctx.fillRect(left, top, 2 * devicePixelRatio, height);
  });
}
