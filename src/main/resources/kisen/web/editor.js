// The fixture editor page: the list of cases, and saving it.

import { CaseList } from "case-list.js";
import { merge } from "case-merge.js";
import { CaseView } from "case-view.js";
import { byId, make, onKeys, setChildren, setNotice, setText } from "dom.js";
import { ask, onRestart } from "editor-server.js";
import { count, whole } from "format.js";
import { markRow, row } from "rows.js";
import { START } from "sfen.js";

const list = new CaseList();
const rows = [];

/** The file as it was last read or saved. */
let file = null;

function showFile(contents) {
  file = contents;
  document.title = `${contents.name} · kisen`;
  setText("file-name", contents.name);
  setText("file-description", contents.description);
  setNotice("failure", "");
  byId("editor").hidden = false;
  show();
}

/** Takes the file as it is now, and keeps the edits. */
function load(contents) {
  const isConflict = list.isChanged && contents.revision !== file.revision;
  list.restart(contents.cases, merge(list, contents.cases));
  showFile(contents);
  if (isConflict) {
    const rivals = list.cases.filter(({ rival }) => rival === "yours").length;
    const twice = ` You both changed ${count(rivals, "case")}: delete “yours” or “theirs”.`;
    setNotice(
      "failure",
      `Another program has changed ${file.name}, so nothing was saved. The list now has its ` +
        `changes and yours.${rivals > 0 ? twice : ""} Save again to keep them.`,
    );
  }
}

async function save() {
  // The answer replaces the list, so an edit made meanwhile would be lost.
  const focused = document.activeElement;
  document.body.inert = true;
  const saved = await ask("save", { revision: file.revision, cases: list.drafts() });
  const current = saved ?? (await ask("read"));
  document.body.inert = false;
  focused.focus({ preventScroll: true });
  if (saved) {
    list.markSaved(saved.cases);
    showFile(saved);
    setText("save-state", "Saved");
  } else if (current && current.revision !== file.revision) {
    load(current);
  }
}

/** Returns an action that also shows its effect. */
const editing =
  (action) =>
  (...args) => {
    action(...args);
    show();
  };

const flawedIndexes = () => list.cases.flatMap((draft, i) => (list.flawed(draft) ? [i] : []));

function show() {
  const { cases, current, selected, isChanged } = list;
  const flawed = flawedIndexes().length;
  setText("case-count", count(cases.length, "case"));
  setNotice("next-flawed", flawed > 0 ? `${whole(flawed)} to check` : "");
  setText("save-state", isChanged ? "Unsaved" : "");
  setChildren(byId("cases"), cases.map(caseRow));
  const disabled = {
    save: !isChanged,
    undo: !list.canUndo,
    redo: !list.canRedo,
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
    view.show(current, list.flawed(current));
  }
}

/** Keeps a row that would look the same, so that a long file stays quick. */
function caseRow(draft, index) {
  const { description } = draft;
  const tag = tagOf(draft);
  if (rows[index]?.description !== description || rows[index].tag !== tag) {
    const element = row(
      editing(() => list.select(index)),
      make("span.number.muted", index + 1),
      description ? make("span", description) : make("span.muted", "No description"),
      tag && make(tag === "edited" ? "span.tag.muted" : "span.tag.bad", tag),
    );
    rows[index] = { description, tag, element };
  }
  return rows[index].element;
}

function tagOf(draft) {
  const flawed = list.flawed(draft);
  const flaw = flawed && (flawed.isMalformed ? "malformed" : "differs");
  return draft.rival ?? flaw ?? (list.isEdited(draft) && "edited");
}

async function analyse(sfen) {
  const analysis = await ask("analyse", { sfen });
  if (analysis && analysis.sfen !== sfen) {
    list.noteCanonical(sfen, analysis.sfen);
    show();
  }
  return analysis;
}

const view = new CaseView({
  change: editing((fields, kind) => list.change(fields, kind)),
  endStep: () => list.endStep(),
  analyse,
});

byId("add").onclick = () => {
  list.insert({ sfen: START, description: "" });
  show();
  byId("description").focus();
};
byId("next-flawed").onclick = editing(() => {
  const indexes = flawedIndexes();
  list.select(indexes.find((index) => index > list.selected) ?? indexes[0]);
});
byId("duplicate").onclick = editing(() => list.insert(list.current));
byId("delete").onclick = editing(() => list.remove());
byId("earlier").onclick = editing(() => list.move(-1));
byId("later").onclick = editing(() => list.move(1));
byId("undo").onclick = editing(() => list.undo());
byId("redo").onclick = editing(() => list.redo());
byId("save").onclick = save;
onKeys({
  ArrowUp: editing(() => list.select(list.selected - 1)),
  ArrowDown: editing(() => list.select(list.selected + 1)),
});
addEventListener("keydown", (event) => {
  const shortcuts = { s: "save", y: "redo", z: event.shiftKey ? "redo" : "undo" };
  const button = (event.ctrlKey || event.metaKey) && !event.altKey && shortcuts[letterOf(event)];
  if (button) {
    event.preventDefault();
    if (!document.body.inert) {
      byId(button).click();
    }
  }
});
addEventListener("beforeunload", (event) => list.isChanged && event.preventDefault());

/** Gives the same letter with Caps Lock, and with a layout that has no Latin letters. */
const letterOf = ({ key, code }) => (/^[ -~]$/.test(key) ? key : code.slice(3)).toLowerCase();

onRestart(() => file?.path, load);
const contents = await ask("read");
if (contents) {
  load(contents);
}
