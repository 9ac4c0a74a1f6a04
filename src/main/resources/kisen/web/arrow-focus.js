// Makes a group of elements one stop for Tab, within which the arrow keys move as the eye would.

import { isPlainKey } from "dom.js";

const DIRECTIONS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** The group is all that the selector finds in the area. Enter and Space click. */
export function focusByArrows(area, selector, first = area.querySelector(selector)) {
  const group = [...area.querySelectorAll(selector)];
  const stopAt = (stop) => {
    for (const element of group) {
      element.tabIndex = element === stop ? 0 : -1;
    }
  };
  stopAt(first);
  area.addEventListener("focusin", ({ target }) => group.includes(target) && stopAt(target));
  // After the mouse, the arrow keys should go on doing what they do on the rest of the page.
  for (const type of ["mouseup", "contextmenu", "dragend"]) {
    area.addEventListener(type, () => document.activeElement.blur());
  }
  area.addEventListener("keydown", (event) => {
    const direction = DIRECTIONS[event.key];
    if (isPlainKey(event) && (direction || ["Enter", " "].includes(event.key))) {
      event.preventDefault();
      if (direction) {
        neighbour(event.target, direction, group)?.focus();
      } else {
        event.target.click();
      }
    }
  });
}

function neighbour(from, [right, down], group) {
  const start = centre(from);
  const ahead = group.flatMap((element) => {
    const { x, y, width } = centre(element);
    const forward = (x - start.x) * right + (y - start.y) * down;
    const aside = right ? Math.abs(y - start.y) : Math.max(0, Math.abs(x - start.x) - width / 2);
    return forward > 1 && aside < (right ? 1 : forward)
      ? [{ element, distance: forward + 3 * aside }]
      : [];
  });
  return ahead.sort((a, b) => a.distance - b.distance)[0]?.element;
}

function centre(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2, width };
}
