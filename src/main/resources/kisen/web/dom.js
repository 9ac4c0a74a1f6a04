// Builds the page. Strings become text nodes here, and are never read as markup.

export const byId = (id) => document.getElementById(id);

/** Makes an element such as "span.tag.bad". Children that are null or false are left out. */
export function make(selector, ...children) {
  const [tag, ...classes] = selector.split(".");
  const element = document.createElement(tag);
  element.classList.add(...classes);
  element.append(...children.flat().filter((child) => child !== null && child !== false));
  return element;
}

/** Gives an element these children. Those that stay in order are not touched, and keep focus. */
export function setChildren(parent, children) {
  const wanted = new Set(children);
  for (const child of [...parent.children].filter((old) => !wanted.has(old))) {
    child.remove();
  }
  children.forEach((child, i) => {
    if (parent.children[i] !== child) {
      parent.insertBefore(child, parent.children[i] ?? null);
    }
  });
}

/** Leaves a text that is already so, which keeps the reader's selection in it. */
export function setText(id, text) {
  if (byId(id).textContent !== text) {
    byId(id).textContent = text;
  }
}

/** Shows an element with a text, or hides it if the text is empty. */
export function setNotice(id, text) {
  setText(id, text);
  byId(id).hidden = !text;
}

export function table(headings, rows) {
  const line = (tag, cells) => make("tr", ...cells.map((cell) => make(tag, cell)));
  return make(
    "table",
    make("thead", line("th", headings)),
    make("tbody", ...rows.map((cells) => line("td", cells))),
  );
}

/** Makes a button copy a text, and say whether it could. */
export function copyOnClick(button, text) {
  const label = button.textContent;
  button.onclick = async () => {
    button.style.minWidth = `${button.offsetWidth}px`;
    try {
      await navigator.clipboard.writeText(text());
      button.textContent = "Copied";
    } catch {
      // Browsers keep the clipboard from a page that came over plain HTTP.
      showSelected(text());
    }
    setTimeout(() => button.replaceChildren(label), 1500);
  };
}

function showSelected(text) {
  const field = make("textarea", text);
  const dialog = make("dialog.card", make("p", "Copy this text, then press Escape."), field);
  dialog.onclose = () => dialog.remove();
  document.body.append(dialog);
  dialog.showModal();
  field.select();
}

export const isPlainKey = (event) => !(event.ctrlKey || event.metaKey || event.altKey);

/** Binds plain keys, such as "ArrowLeft", outside text fields. An action returns false to pass. */
export function onKeys(actions) {
  document.addEventListener("keydown", (event) => {
    const action = actions[event.key.length === 1 ? event.key.toLowerCase() : event.key];
    const isTaken = event.defaultPrevented || event.target.matches("input, textarea");
    if (action && isPlainKey(event) && !isTaken && action() !== false) {
      event.preventDefault();
    }
  });
}
