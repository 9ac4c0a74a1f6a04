// The cases being edited, and the way back through the edits. It touches no element.
//
// A case is { sfen, description, source }. `source` is the index of the saved case that it comes
// from, or −1. A case never changes: an edit makes a new one, and a new list.

export class CaseList {
  #saved;
  #past = [];
  #lastKind = null;
  selected = 0;

  constructor(saved) {
    this.#saved = saved;
    this.cases = saved.map(({ sfen, description }, source) => ({ sfen, description, source }));
  }

  get current() {
    return this.cases[this.selected];
  }

  get canUndo() {
    return this.#past.length > 0;
  }

  get isChanged() {
    const isInPlace = (draft, i) => draft.source === i && !this.isEdited(draft);
    return this.cases.length !== this.#saved.length || !this.cases.every(isInPlace);
  }

  isEdited(draft) {
    return this.#origin(draft)?.description !== draft.description;
  }

  /** Returns how the moves that a case keeps from the file differ from kisen's. */
  differences(draft) {
    return this.#origin(draft)?.differences ?? [];
  }

  /** Returns the cases as the server saves them. One whose position has changed gets new moves. */
  drafts() {
    return this.cases.map((draft) => ({
      ...draft,
      source: this.#origin(draft) ? draft.source : -1,
    }));
  }

  select(index) {
    this.selected = Math.max(0, Math.min(this.cases.length - 1, index));
    this.#lastKind = null;
  }

  /** Changes the current case. Changes of one kind in a row, such as typing, are undone as one. */
  change(fields, kind = null) {
    this.#splice(this.selected, 1, [{ ...this.current, ...fields }], this.selected, kind);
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
    const { cases, selected } = this.#past.pop();
    this.cases = cases;
    this.select(selected);
  }

  #origin({ source, sfen }) {
    return this.#saved[source]?.sfen === sfen ? this.#saved[source] : undefined;
  }

  #splice(at, removed, added, selected, kind = null) {
    if (kind === null || kind !== this.#lastKind) {
      this.#past.push({ cases: this.cases, selected: this.selected });
    }
    this.cases = this.cases.toSpliced(at, removed, ...added);
    this.select(selected);
    this.#lastKind = kind;
  }
}
