// Both engines' scores through a game, from sente's view.

import { inBothScripts } from "board.js";
import { axis, Chart, countAxis, drawRule, line } from "chart.js";
import { byId, make } from "dom.js";
import { score, signedWhole } from "format.js";

/** Mates and greater scores are drawn here, in centipawns. */
const LIMIT = 6000;

/** Stretches the small scores, where a game is decided, and squeezes the large ones. */
const height = (centipawns) => Math.asinh(Math.max(-LIMIT, Math.min(LIMIT, centipawns)) / 250);

const TICKS = [-3000, -500, 0, 500, 3000];

export class ScoreGraph {
  #chart;
  #ply = 0;
  #moves = [];

  /** `goTo` is called with the ply that the reader clicks on. */
  constructor(goTo) {
    const series = (side) => line(side, { spanGaps: true });
    this.#chart = new Chart(byId("scores"), {
      height: 150,
      scales: {
        x: { time: false, range: (_, _min, max) => [0, max || 1] },
        y: { range: () => [1.05 * height(-LIMIT), 1.05 * height(LIMIT)] },
      },
      axes: [
        countAxis(String),
        axis({ size: 52, splits: () => TICKS.map(height), values: () => TICKS.map(signedWhole) }),
      ],
      series: [{}, series("sente"), series("gote")],
      hooks: { draw: [(plot) => drawRule(plot, "x", this.#ply, "ink")] },
      caption: (index) => this.#describe(index),
    });
    const { plot } = this.#chart;
    plot.over.onclick = (event) => goTo(Math.round(plot.posToVal(event.offsetX, "x")));
  }

  /** Draws the moves, each { side, evaluation } and its names, of engines with those names. */
  show(moves, names) {
    this.#moves = moves;
    const sides = ["sente", "gote"];
    const heights = (wanted) =>
      moves.map(({ side, evaluation: [value = null, mate] = [] }) =>
        side !== wanted || value === null ? null : height(mate === null ? value : value * LIMIT),
      );
    byId("score-key").replaceChildren(
      ...sides.map((side) => make(`span.key.${side}`, names[side])),
    );
    this.#chart.plot.setData([moves.map((_, i) => i + 1), ...sides.map(heights)]);
  }

  #describe(index) {
    const move = this.#moves[index];
    if (!move) {
      return ["Above 0 favours sente"];
    }
    const opinion = move.evaluation ? score(move.evaluation) : "book";
    return [`${index + 1}. `, ...inBothScripts(move.japanese, move.western), ` ${opinion}`];
  }

  mark(ply) {
    this.#ply = ply;
    this.#chart.redraw();
  }
}
