// The shogi board with both hands, which the viewer, the live view and the editor share.

import { make } from "dom.js";
import { makeName } from "names.js";
import { HAND_ORDER, KANJI, ownedBy, sideOf, squareName } from "sfen.js";

const MARKS = { sente: "▲", gote: "△" };
const RANK_KANJI = "一二三四五六七八九";

/** Makes a text in two scripts, of which the style sheet shows one. */
export function inBothScripts(japanese, western) {
  const kanji = make("span.kanji", japanese);
  kanji.lang = "ja";
  return [kanji, make("span.letters", western)];
}

/** Makes a button switch the whole page between kanji and letters. */
export function switchScriptOnClick(button) {
  button.onclick = () =>
    button.setAttribute("aria-pressed", document.body.classList.toggle("in-letters"));
}

export function makePiece(piece) {
  const type = piece.toUpperCase();
  const element = make(`span.piece.${sideOf(piece)}`, inBothScripts(KANJI[type], type));
  element.classList.toggle("promoted", type.startsWith("+"));
  element.dataset.piece = piece;
  return element;
}

export class Board {
  #squares = Array.from({ length: 81 }, (_, index) => makeSquare(index));
  #trays = { sente: makeTray("sente"), gote: makeTray("gote") };

  constructor() {
    const nine = (label) => Array.from({ length: 9 }, (_, i) => make("span", label(i)));
    const files = nine((i) => 9 - i);
    const ranks = nine((i) => inBothScripts(RANK_KANJI[i], i + 1));
    const table = make(
      "div.table",
      make("div.files", files),
      make("div.squares", this.#squares),
      make("div.ranks", ranks),
    );
    this.element = make("div.board", this.#trays.gote, table, this.#trays.sente);
  }

  /** Shows a diagram, and marks the squares of the USI move that led to it, and of a foul. */
  show(diagram, move = "", foul = []) {
    this.#squares.forEach((square, index) => {
      const piece = diagram.squares[index];
      if ((square.firstChild?.dataset.piece ?? "") !== piece) {
        square.replaceChildren(...(piece ? [makePiece(piece)] : []));
      }
      square.classList.toggle("from", square.dataset.square === move.slice(0, 2));
      square.classList.toggle("to", square.dataset.square === move.slice(2, 4));
      square.classList.toggle("foul", foul.includes(square.dataset.square));
    });
    for (const [side, tray] of Object.entries(this.#trays)) {
      const held = HAND_ORDER.map((type) => ownedBy(side, type))
        .filter((piece) => diagram.hands[piece] > 0)
        .map((piece) => makeHeld(piece, diagram.hands[piece]));
      tray.querySelector(".hand").replaceChildren(...held);
      tray.classList.toggle("to-move", diagram.side === side);
    }
  }

  /** Names the players by their indexes among the engines. */
  namePlayers(engines, players) {
    for (const [side, tray] of Object.entries(this.#trays)) {
      const name = makeName(engines, players[side]);
      tray.querySelector(".player").replaceChildren(`${MARKS[side]}\u00a0`, name);
    }
  }

  flip() {
    this.element.classList.toggle("flipped");
  }
}

function makeSquare(index) {
  const square = make("div.square");
  square.dataset.index = index;
  square.dataset.square = squareName(index);
  return square;
}

function makeTray(side) {
  const tray = make("div.tray", make("span.player"), make("span.hand"));
  tray.dataset.side = side;
  return tray;
}

function makeHeld(piece, count) {
  return make("span.held", makePiece(piece), count > 1 && make("span.count", count));
}
