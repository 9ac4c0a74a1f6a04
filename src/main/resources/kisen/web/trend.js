// The charts of the LLR and the Elo over a run's games.

import { axis, Chart, colour, countAxis, drawRule, line } from "chart.js";
import { byId, setText } from "dom.js";
import { compact, count, hundredths, signed } from "format.js";

const HEIGHT = 230;

export class TrendCharts {
  #points = [];
  #llr;
  #elo;

  constructor({ sprt, engines }) {
    byId("llr").hidden = !sprt;
    setText("elo-title", `Elo of ${engines[0]}${engines.length > 2 ? " against the others" : ""}`);
    this.#llr = sprt && this.#llrChart(sprt);
    this.#elo = this.#eloChart();
  }

  show(points) {
    this.#points = points;
    const column = (key) => points.map((point) => point[key]);
    this.#llr?.plot.setData([
      [0, ...column("games")],
      [0, ...column("llr")],
    ]);
    this.#elo.plot.setData(["games", "high", "low", "elo"].map(column));
  }

  #llrChart({ lowerBound, upperBound }) {
    const room = (upperBound - lowerBound) / 6;
    const range = (_, min, max) => [
      Math.min(lowerBound, min) - room,
      Math.max(upperBound, max) + room,
    ];
    const drawBounds = (plot) => {
      drawRule(plot, "y", upperBound, "good", `Pass at ${hundredths(upperBound)}`);
      drawRule(plot, "y", lowerBound, "bad", `Fail at ${hundredths(lowerBound)}`);
    };
    return new Chart(byId("llr"), {
      ...frame(range, drawBounds),
      series: [{}, line("accent")],
      caption: (index) =>
        this.#caption(
          index === null ? -1 : Math.max(0, index - 1),
          (at) => `LLR ${hundredths(at.llr)}`,
        ),
    });
  }

  #eloChart() {
    const edge = line("accent", { width: 0 });
    const words = (at) => `${signed(at.elo)} Elo, from ${signed(at.low)} to ${signed(at.high)}`;
    return new Chart(byId("elo"), {
      ...frame(
        () => this.#eloRange(),
        (plot) => drawRule(plot, "y", 0, "muted"),
      ),
      series: [{}, edge, edge, line("accent")],
      bands: [{ series: [1, 2], fill: colour("band") }],
      caption: (index) => this.#caption(index ?? -1, words),
    });
  }

  /** The band of the first games is so wide that it would flatten all the rest. */
  #eloRange() {
    const settled = this.#points.slice(Math.floor(this.#points.length / 6));
    const low = Math.min(-1, ...settled.map((point) => point.low));
    const high = Math.max(1, ...settled.map((point) => point.high));
    return [low - (high - low) / 12, high + (high - low) / 12];
  }

  #caption(index, words) {
    const point = this.#points.at(index);
    return point ? `After ${count(point.games, "game")}: ${words(point)}` : "No game counts yet";
  }
}

function frame(range, drawRules) {
  return {
    height: HEIGHT,
    scales: { x: { time: false, range: (_, _min, max) => [0, max || 1] }, y: { range } },
    axes: [countAxis(compact), axis({ size: 44, values: (_, ticks) => ticks.map(compact) })],
    hooks: { drawAxes: [drawRules] },
  };
}
