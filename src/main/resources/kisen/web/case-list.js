// The cases being edited, and the way back and forth through the edits. It touches no element.
//
// A draft is { sfen, description, origin, regenerates }. `origin` is the saved case that it is made
// from, if any. A draft never changes: an edit makes a new one, and a new list.

export const draftOf = (origin) => ({ sfen: origin.sfen, description: origin.description, origin });

export class CaseList {
  #past = [];
  #future = [];
  #lastKind = null;
  #canonicalSfens = new Map();
  saved = [];
  cases = [];
  selected = 0;

  get current() {
    return this.cases[this.selected];
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get canRedo() {
    return this.#future.length > 0;
  }

  get isChanged() {
    const isSaved = (draft, i) =>
      !this.isEdited(draft) && draft.origin.digest === this.saved[i].digest;
    return this.cases.length !== this.saved.length || !this.cases.every(isSaved);
  }

  /** Takes the cases that a save has written. The edits that led there can still be undone. */
  markSaved(saved) {
    this.saved = saved;
    this.cases = saved.map(draftOf);
    this.select(this.selected);
  }

  /** Starts again from a file that was read. An undo must not take back another's changes. */
  restart(saved, cases) {
    this.#past = [];
    this.#future = [];
    this.saved = saved;
    this.cases = cases;
    this.select(this.selected);
  }

  /** Learns which position a typed text stands for. */
  noteCanonical(typed, sfen) {
    this.#canonicalSfens.set(typed, sfen);
  }

  keepsMoves({ sfen, origin, regenerates }) {
    return !regenerates && origin?.sfen === (this.#canonicalSfens.get(sfen) ?? sfen);
  }

  isEdited(draft) {
    return !this.keepsMoves(draft) || draft.origin.description !== draft.description;
  }

  /** Returns the saved case whose moves a draft keeps, if something is wrong with it. */
  flawed(draft) {
    return this.keepsMoves(draft) && draft.origin.differences.length > 0 ? draft.origin : null;
  }

  /** Returns the cases as the server saves them. */
  drafts() {
    return this.cases.map(({ sfen, description, origin, regenerates = false }) => ({
      source: origin?.digest ?? "",
      sfen,
      description,
      regenerates,
    }));
  }

  select(index) {
    this.selected = Math.max(0, Math.min(this.cases.length - 1, index));
    this.endStep();
  }

  /** Changes the current case. Changes of one kind in a row, such as typing, are undone as one. */
  change(fields, kind = null) {
    this.#splice(this.selected, 1, [{ ...this.current, ...fields }], this.selected, kind);
  }

  /** Makes the next change a step of its own, whatever its kind. */
  endStep() {
    this.#lastKind = null;
  }

  insert(draft) {
    const at = Math.min(this.selected + 1, this.cases.length);
    this.#splice(at, 0, [draft], at);
  }

  remove() {
    this.#splice(this.selected, 1, [], this.selected);
  }

  /** Moves the current case one place: −1 is up and 1 is down. */
  move(step) {
    const first = Math.min(this.selected, this.selected + step);
    this.#splice(first, 2, [this.cases[first + 1], this.cases[first]], this.selected + step);
  }

  undo() {
    this.#travel(this.#past, this.#future);
  }

  redo() {
    this.#travel(this.#future, this.#past);
  }

  #travel(from, to) {
    to.push({ cases: this.cases, selected: this.selected });
    const { cases, selected } = from.pop();
    this.cases = cases;
    this.select(selected);
  }

  #splice(at, removed, added, selected, kind = null) {
    if (kind === null || kind !== this.#lastKind) {
      this.#past.push({ cases: this.cases, selected: this.selected });
    }
    this.#future = [];
    this.cases = this.cases.toSpliced(at, removed, ...added);
    this.select(selected);
    this.#lastKind = kind;
  }
}
