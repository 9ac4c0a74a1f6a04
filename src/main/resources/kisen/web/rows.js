// Lists of rows to pick from. A list is one stop for Tab, and ↑ and ↓ move within it.

import { isPlainKey, make } from "dom.js";

/** Makes a line of a list, which acts when it is clicked. */
export function row(action, ...cells) {
  const button = make("button", ...cells);
  const line = make("li", button);
  button.type = "button";
  button.tabIndex = -1;
  button.onclick = action;
  button.onkeydown = (event) => {
    const next = { ArrowUp: line.previousSibling, ArrowDown: line.nextSibling }[event.key];
    if (next !== undefined && isPlainKey(event)) {
      event.preventDefault();
      next?.firstChild.focus();
      next?.firstChild.click();
    }
  };
  return line;
}

/** Marks one row of a list, if any, without scrolling. */
export function setCurrentRow(list, marked) {
  list.querySelector("[aria-current]")?.removeAttribute("aria-current");
  list.querySelector("[tabindex='0']")?.setAttribute("tabindex", -1);
  marked?.setAttribute("aria-current", "true");
  (marked ?? list.firstChild)?.firstChild.setAttribute("tabindex", 0);
}

/** Marks one row of a list, if any, and scrolls to it without moving the page. */
export function markRow(list, marked) {
  setCurrentRow(list, marked);
  if (marked) {
    if (list.contains(document.activeElement)) {
      marked.firstChild.focus({ preventScroll: true });
    }
    const margin = list.clientHeight / 5;
    const lowest = marked.offsetTop + marked.offsetHeight + margin - list.clientHeight;
    list.scrollTop = Math.min(marked.offsetTop - margin, Math.max(lowest, list.scrollTop));
  }
}
