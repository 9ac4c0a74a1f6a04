// The fixture editor page: the list of cases, and saving it.

import { CaseList } from "case-list.js";
import { CaseView } from "case-view.js";
import { byId, make, markRow, onKeys, row, setChildren, setText } from "dom.js";
import { count } from "format.js";
import { START } from "sfen.js";

let list = new CaseList([]);
let revision = "";
const rows = [];

/** Returns the server's answer, or shows why there is none and returns null. */
async function ask(path, request = {}) {
  let failure = "kisen no longer answers, so nothing can be saved.";
  try {
    const response = await fetch(path, {
      method: "POST",
      headers: { "Kisen-Token": location.hash.slice(1) },
      body: JSON.stringify(request),
    });
    if (response.ok) {
      return await response.json();
    }
    failure = await response.text();
  } catch {
    // The server has gone.
  }
  setText("failure", failure);
  byId("failure").hidden = false;
  return null;
}

function load(contents) {
  const { selected } = list;
  revision = contents.revision;
  list = new CaseList(contents.cases);
  list.select(selected);
  document.title = `${contents.name} · kisen`;
  setText("file-name", contents.name);
  setText("file-description", contents.description);
  byId("failure").hidden = true;
  byId("editor").hidden = false;
  show();
}

async function save() {
  // The answer replaces the list, so an edit made meanwhile would be lost.
  const focused = document.activeElement;
  document.body.inert = true;
  const contents = await ask("save", { revision, cases: list.drafts() });
  document.body.inert = false;
  focused.focus();
  if (contents) {
    load(contents);
    setText("save-state", "Saved");
  }
}

/** Returns an action that also shows its effect. */
const editing =
  (action) =>
  (...args) => {
    action(...args);
    show();
  };

function show() {
  const { cases, current, selected, isChanged } = list;
  setText("case-count", count(cases.length, "case"));
  setText("save-state", isChanged ? "Unsaved" : "");
  setChildren(byId("cases"), cases.map(caseRow));
  const disabled = {
    save: !isChanged,
    undo: !list.canUndo,
    duplicate: !current,
    delete: !current,
    earlier: selected === 0,
    later: selected >= cases.length - 1,
  };
  for (const [id, isDisabled] of Object.entries(disabled)) {
    byId(id).disabled = isDisabled;
  }
  byId("case").hidden = !current;
  byId("no-case").hidden = Boolean(current);
  markRow(byId("cases"), byId("cases").children[selected]);
  if (current) {
    view.show(current, list.differences(current));
  }
}

/** Keeps the row of a case that has neither changed nor moved, so that a long file stays quick. */
function caseRow(draft, index) {
  if (rows[index]?.draft !== draft) {
    rows[index] = { draft, element: makeRow(draft, index) };
  }
  return rows[index].element;
}

function makeRow(draft, index) {
  return row(
    editing(() => list.select(index)),
    make("span.number.muted", index + 1),
    draft.description ? make("span", draft.description) : make("span.muted", "No description"),
    list.differences(draft).length > 0
      ? make("span.tag.bad", "differs")
      : list.isEdited(draft) && make("span.tag.muted", "edited"),
  );
}

const view = new CaseView(
  editing((fields, kind) => list.change(fields, kind)),
  (sfen) => ask("analyse", { sfen }),
);

byId("add").onclick = () => {
  list.insert({ sfen: START, description: "", source: -1 });
  show();
  byId("description").focus();
};
byId("duplicate").onclick = editing(() => list.insert(list.current));
byId("delete").onclick = editing(() => list.remove());
byId("earlier").onclick = editing(() => list.move(-1));
byId("later").onclick = editing(() => list.move(1));
byId("undo").onclick = editing(() => list.undo());
byId("save").onclick = save;
onKeys({
  ArrowUp: editing(() => list.select(list.selected - 1)),
  ArrowDown: editing(() => list.select(list.selected + 1)),
});
addEventListener("keydown", (event) => {
  const button = (event.ctrlKey || event.metaKey) && { s: "save", z: "undo" }[event.key];
  if (button && !document.body.inert) {
    event.preventDefault();
    byId(button).click();
  }
});
addEventListener("beforeunload", (event) => list.isChanged && event.preventDefault());

const contents = await ask("read");
if (contents) {
  load(contents);
}
