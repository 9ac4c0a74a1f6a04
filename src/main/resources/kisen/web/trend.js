// The charts of the LLR and the Elo over a run's games.

import { axis, Chart, colour, countAxis, drawRule, line } from "chart.js";
import { byId, make, setText } from "dom.js";
import { compact, count, hundredths, signed } from "format.js";

const HEIGHT = 230;

export class TrendCharts {
  #points = [];
  #engines;
  #llr;
  #elo;

  constructor({ sprt, engines }) {
    byId("llr").hidden = !sprt;
    this.#engines = engines;
    const isRanked = engines.length > 2;
    setText("elo-title", isRanked ? "Elo of each engine" : `Elo of ${engines[0]}`);
    setText(
      "elo-words",
      isRanked ? "As in the ranking, against the mean" : "With its 95 % confidence band",
    );
    this.#llr = sprt && this.#llrChart(sprt);
    this.#elo = isRanked ? this.#ratingsChart() : this.#eloChart();
  }

  show(points) {
    this.#points = points;
    const column = (key) => points.map((point) => point[key]);
    this.#llr?.plot.setData([
      [0, ...column("games")],
      [0, ...column("llr")],
    ]);
    const lines = points.map((point) => this.#eloValues(point));
    const series = this.#elo.plot.series.slice(1).map((_, i) => lines.map((values) => values[i]));
    this.#elo.plot.setData([column("games"), ...series]);
  }

  #eloValues({ high, low, elo, ratings }) {
    return this.#engines.length > 2 ? ratings : [high, low, elo];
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

  #ratingsChart() {
    const keys = ({ ratings }) =>
      this.#engines
        .map((name, i) => ({ name, i }))
        .sort((a, b) => ratings[b.i] - ratings[a.i])
        .map(({ name, i }) => {
          const key = make("span.key", `${name} ${signed(ratings[i])}`);
          key.style.setProperty("--key", hue(i));
          return key;
        });
    return new Chart(byId("elo"), {
      ...frame(
        () => this.#eloRange(),
        (plot) => drawRule(plot, "y", 0, "muted"),
      ),
      series: [{}, ...this.#engines.map((_, i) => line("", { stroke: hue(i), points: {} }))],
      caption: (index) => this.#caption(index ?? -1, keys),
    });
  }

  /** The band of the first games is so wide that it would flatten all the rest. */
  #eloRange() {
    const settled = this.#points.slice(Math.floor(this.#points.length / 6));
    const values = settled.flatMap((point) => this.#eloValues(point));
    const low = Math.min(-1, ...values);
    const high = Math.max(1, ...values);
    return [low - (high - low) / 12, high + (high - low) / 12];
  }

  #caption(index, words) {
    const point = this.#points.at(index);
    return point
      ? [`After ${count(point.games, "game")}: `, words(point)].flat()
      : "No game counts yet";
  }
}

/** Steps of the golden angle keep any number of colours apart. */
const hue = (index) => `hsl(${215 + 137.5 * index}deg 62% 50%)`;

function frame(range, drawRules) {
  return {
    height: HEIGHT,
    scales: { x: { time: false, range: (_, _min, max) => [0, max || 1] }, y: { range } },
    axes: [countAxis(compact), axis({ size: 44, values: (_, ticks) => ticks.map(compact) })],
    hooks: { drawAxes: [drawRules] },
  };
}
