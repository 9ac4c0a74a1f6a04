// A tune's parameters: a table of the results, the command to test them, and each one's path.

import { axis, Chart, countAxis, drawRule, line } from "chart.js";
import { byId, make, setText, table } from "dom.js";
import { compact, count } from "format.js";

/** By name. A chart is made when its card comes into view, as there can be a thousand. */
const cards = new Map();
const sight = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    const card = cards.get(target.dataset.name);
    card.isInSight = isIntersecting;
    draw(card);
  }
});

export function showTuning({ pairs, parameters, confirmation }) {
  byId("parameter-table").replaceChildren(
    table(
      ["Parameter", "Start", "Result", "95 % interval", "Matters"],
      parameters.map(({ name, start, value, low, high, verdict }) => [
        name,
        start,
        make("strong", value),
        `${low} to ${high}`,
        verdict,
      ]),
    ),
  );
  setText("confirmation", confirmation);
  for (const parameter of parameters) {
    const card = cards.get(parameter.name) ?? addCard(parameter.name);
    draw(Object.assign(card, { pairs, parameter }));
  }
}

function addCard(name) {
  const element = make("div.card", make("h3", name));
  element.dataset.name = name;
  byId("paths").append(element);
  cards.set(name, { element });
  sight.observe(element);
  return cards.get(name);
}

function draw(card) {
  if (!card.isInSight) {
    return;
  }
  const { min, max, start } = card.parameter;
  card.chart ??= new Chart(card.element, {
    height: 150,
    scales: { x: { time: false }, y: { range: () => [min, max] } },
    axes: [countAxis(compact), axis({ size: 48, values: (_, ticks) => ticks.map(compact) })],
    series: [{}, line("accent")],
    hooks: { drawAxes: [(plot) => drawRule(plot, "y", start, "muted")] },
    caption: (index) =>
      `After ${count(card.pairs.at(index ?? -1), "pair")}: ${card.parameter.path.at(index ?? -1)}`,
  });
  card.chart.plot.setData([card.pairs, card.parameter.path]);
}
