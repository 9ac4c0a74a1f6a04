// A uPlot chart that follows the width of its place and the colour scheme.

import uPlot from "uPlot.esm.js";
import { make } from "dom.js";

/** Returns a function that gives a colour of the style sheet as it is when the chart is drawn. */
export const colour = (name) => () =>
  getComputedStyle(document.documentElement).getPropertyValue(`--${name}`);

export function axis(options) {
  return {
    stroke: colour("muted"),
    font: "12px system-ui, sans-serif",
    grid: { stroke: colour("grid"), width: 1 },
    ticks: { show: false },
    ...options,
  };
}

/** Makes the axis of games or plies, which has no fractions. */
export function countAxis(format) {
  const incrs = [...Array(12).keys()].flatMap((power) => [1, 2, 5].map((n) => n * 10 ** power));
  const values = (_, ticks) => ticks.map(format);
  return axis({ size: 26, space: 60, grid: { show: false }, incrs, values });
}

export function line(name, options) {
  return { stroke: colour(name), width: 2, points: { show: false }, ...options };
}

export class Chart {
  /** `caption` gives the words for the point with an index, or for none if it is null. */
  constructor(parent, { caption, ...options }) {
    const place = make("div.chart");
    const words = make("p.caption.muted");
    parent.append(place, words);
    const describe = (plot) => words.replaceChildren(...[caption(plot.cursor.idx ?? null)].flat());
    this.plot = new uPlot(
      {
        width: 300,
        padding: [10, 14, 0, 0],
        legend: { show: false },
        cursor: { y: false, drag: { x: false }, points: { show: false } },
        plugins: [{ hooks: { setCursor: describe, draw: describe } }],
        ...options,
      },
      options.series.map(() => []),
      place,
    );
    new ResizeObserver(() => {
      if (place.clientWidth > 0) {
        this.plot.setSize({ width: place.clientWidth, height: options.height });
      }
    }).observe(place);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.redraw());
  }

  redraw() {
    this.plot.redraw(false);
  }
}

/** Draws a rule across a chart at a value of the scale "x" or "y", for a draw hook. */
export function drawRule(plot, scale, value, colourName, label) {
  const { ctx, bbox } = plot;
  const at = Math.round(plot.valToPos(value, scale, true));
  const pixel = uPlot.pxRatio;
  ctx.save();
  ctx.fillStyle = colour(colourName)();
  if (scale === "x") {
    ctx.fillRect(at, bbox.top, pixel, bbox.height);
  } else {
    ctx.fillRect(bbox.left, at, bbox.width, pixel);
  }
  if (label) {
    ctx.font = `${12 * pixel}px system-ui, sans-serif`;
    ctx.textAlign = "left";
    ctx.textBaseline = "middle";
    ctx.fillText(label, bbox.left + 4 * pixel, at - Math.sign(value) * 10 * pixel);
  }
  ctx.restore();
}
