// Places pieces on a board and in its hands by mouse, touch or keys. Whether the result is possible
// is for the server to say.
//
// A spot is { index } on the board, { side } in a hand or { isPalette }, with the piece there.

import { focusByArrows } from "arrow-focus.js";
import { makePiece } from "board.js";
import { byId, isPlainKey, make } from "dom.js";
import { formatSfen, HAND_ORDER, KANJI, ownedBy, sideOf } from "sfen.js";

export class Setup {
  #changed;
  #diagram = null;

  /** The spot whose piece the next click puts down. One in the palette stays picked. */
  #picked = null;

  /** `changed` is called with the SFEN after each edit. */
  constructor(board, changed) {
    this.#changed = changed;
    byId("palette").append(...paletteOf("gote"), ...paletteOf("sente"));
    byId("erase").onclick = () => this.#pick(this.#picked?.isEraser ? null : { isEraser: true });
    for (const area of [board.element, byId("palette")]) {
      area.onclick = (event) => this.#click(spotAt(event.target));
      area.onpointerdown = (event) => {
        const piece = event.target.closest(".piece");
        piece?.setAttribute("draggable", "true");
      };
      area.ondragstart = (event) => {
        // Firefox drags nothing that has no data.
        event.dataTransfer.setData("application/x-shogi-piece", "");
        this.#pick(spotAt(event.target));
      };
      area.ondragover = (event) => event.preventDefault();
      area.ondrop = (event) => this.#put(spotAt(event.target));
      area.ondragend = () => this.#pick(null);
    }
    board.element.oncontextmenu = (event) => {
      event.preventDefault();
      this.#turn(spotAt(event.target));
    };
    board.element.onkeydown = (event) => {
      if (isPlainKey(event) && this.#type(event.key, spotAt(event.target))) {
        event.preventDefault();
      }
    };
    focusByArrows(
      board.element,
      ".square, .tray",
      board.element.querySelector("[data-index='40']"),
    );
    focusByArrows(byId("palette"), ".slot");
  }

  /** Sets the diagram that edits start from, or null while the board shows something else. */
  edit(diagram) {
    this.#diagram = diagram;
    if (this.#picked && !this.#picked.isPalette && !this.#picked.isEraser) {
      this.#pick(null);
    }
  }

  #pick(spot) {
    this.#picked?.element?.classList.remove("picked");
    this.#picked = spot;
    spot?.element?.classList.add("picked");
    byId("erase").setAttribute("aria-pressed", Boolean(spot?.isEraser));
  }

  #click(spot) {
    if (!spot || spot.element === this.#picked?.element) {
      this.#pick(null);
    } else if (this.#picked && !spot.isPalette) {
      this.#put(spot);
    } else {
      this.#pick(spot.piece ? spot : null);
    }
  }

  /** Edits a square or a hand by a key, and tells whether the key means anything there. */
  #type(key, spot) {
    if (key === "+") {
      this.#turn(spot);
    } else if (key === "Delete" || key === "Backspace") {
      const lastHeld = spot.element.querySelector(".held:last-child");
      this.#apply((diagram) => take(diagram, lastHeld ? spotAt(lastHeld) : spot));
    } else if (key.toUpperCase() in KANJI) {
      this.#apply((diagram) => place(diagram, spot, key));
    } else {
      return false;
    }
    return true;
  }

  /** Moves the picked piece to a spot. Put into the palette, it leaves the position. */
  #put(target) {
    const source = this.#picked;
    if (!source || !target || source.element === target.element) {
      return;
    }
    this.#apply((diagram) => {
      const isUndoing = source.isPalette && "index" in target && source.piece === target.piece;
      if (source.isEraser || isUndoing) {
        take(diagram, target);
      } else if (target.isPalette || place(diagram, target, source.piece)) {
        take(diagram, source);
      }
    });
  }

  /** Promotes the piece on a square, or if it cannot be promoted gives it to the other side. */
  #turn(spot) {
    if (spot?.piece && "index" in spot) {
      const { piece, index } = spot;
      const other = sideOf(piece) === "sente" ? "gote" : "sente";
      this.#apply(({ squares }) => {
        squares[index] =
          `+${piece.toUpperCase()}` in KANJI ? `+${piece}` : ownedBy(other, piece.at(-1));
      });
    }
  }

  #apply(edit) {
    if (this.#diagram) {
      const diagram = structuredClone(this.#diagram);
      edit(diagram);
      if (formatSfen(diagram) !== formatSfen(this.#diagram)) {
        this.#changed(formatSfen(diagram));
      }
    }
  }
}

/** Returns a row of a side's pieces, and below it a row of what they promote to. */
function paletteOf(side) {
  const types = ["K", ...HAND_ORDER];
  return [...types, ...types.map((type) => `+${type}`)].map((type) =>
    type in KANJI ? make("span.slot", makePiece(ownedBy(side, type))) : make("span"),
  );
}

function spotAt(target) {
  const element = target.closest?.(".square, .slot, .held, .tray");
  if (!element) {
    return null;
  }
  const piece = element.matches(".tray")
    ? undefined
    : element.querySelector(".piece")?.dataset.piece;
  if (element.matches(".square")) {
    return { element, piece, index: Number(element.dataset.index) };
  }
  const side = element.closest(".tray")?.dataset.side;
  return side ? { element, piece, side } : { element, piece, isPalette: true };
}

function take({ squares, hands }, spot) {
  if ("index" in spot) {
    squares[spot.index] = "";
  } else if (spot.side && spot.piece) {
    hands[spot.piece]--;
  }
}

/** Returns false for a king and a hand, which an SFEN cannot write. */
function place({ squares, hands }, spot, piece) {
  if ("index" in spot) {
    squares[spot.index] = piece;
    return true;
  }
  const held = ownedBy(spot.side, piece.at(-1));
  hands[held] = (hands[held] ?? 0) + 1;
  return HAND_ORDER.includes(held.toUpperCase());
}
