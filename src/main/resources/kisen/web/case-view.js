// One case: its position to edit, what the rules say of it, and its moves to step through.

import { Board, inBothScripts, switchScriptOnClick } from "board.js";
import { byId, make, onKeys, setNotice, setText } from "dom.js";
import { capitalized, count } from "format.js";
import { markRow, row } from "rows.js";
import { Setup } from "setup.js";
import { formatSfen, parseSfen, START } from "sfen.js";

const BARE_KINGS = "4k4/9/9/9/9/9/9/9/4K4 b - 1";
const EMPTY = parseSfen("9/9/9/9/9/9/9/9/9 b - 1");

export class CaseView {
  #board = new Board();
  #setup;
  #analyse;
  #sfen = null;
  #diagram = EMPTY;
  #moves = [];

  /** 0 for the case's own position, or the number of the move whose result is shown. */
  #step = 0;

  /** `change` and `endStep` are those of a CaseList, and `analyse` asks the server about an SFEN. */
  constructor({ change, endStep, analyse }) {
    this.#analyse = analyse;
    this.#setup = new Setup(this.#board, (sfen) => change({ sfen }));
    this.#board.namePlayers(["Sente", "Gote"], { sente: 0, gote: 1 });
    byId("setup-board").append(this.#board.element);
    byId("setup-board").onclick = () => this.#step > 0 && this.#goTo(0);
    for (const name of ["description", "sfen"]) {
      const field = byId(name);
      field.onblur = endStep;
      field.addEventListener("beforeinput", () => {
        if (field.selectionStart !== field.selectionEnd) {
          endStep();
        }
      });
      field.oninput = (event) => change({ [name]: field.value }, isTyping(event) ? name : null);
    }
    byId("turn").onclick = () => {
      const side = this.#diagram.side === "sente" ? "gote" : "sente";
      change({ sfen: formatSfen({ ...this.#diagram, side }) });
    };
    byId("start-position").onclick = () => change({ sfen: START });
    byId("clear").onclick = () => change({ sfen: BARE_KINGS });
    byId("regenerate").onclick = () => change({ regenerates: true });
    byId("flip").onclick = () => this.#board.flip();
    switchScriptOnClick(byId("letters"));
    onKeys({
      ArrowLeft: () => this.#reveal(this.#step - 1),
      ArrowRight: () => this.#reveal(this.#step + 1),
    });
  }

  /** `flawed` is the saved case whose moves are kept, if something is wrong with it. */
  show({ sfen, description }, flawed) {
    for (const [field, value] of Object.entries({ sfen, description })) {
      if (byId(field).value !== value) {
        byId(field).value = value;
      }
    }
    byId("description").rows = Math.min(5, description.split("\n").length);
    byId("mismatch").hidden = !flawed;
    if (flawed) {
      const heading = flawed.isMalformed ? "This case is malformed:" : "The moves differ.";
      setText("differences", [heading, ...flawed.differences].join("\n"));
    }
    if (sfen !== this.#sfen) {
      this.#showPosition(sfen);
    }
  }

  async #showPosition(sfen) {
    this.#sfen = sfen;
    this.#draw(sfen, []);
    setNotice("problem", "");
    setText("move-count", "");
    const analysis = await this.#analyse(sfen);
    if (sfen === this.#sfen && !analysis) {
      // The server may be back when this case is shown again.
      this.#sfen = null;
    } else if (sfen === this.#sfen) {
      const { problem, inCheck, moves } = analysis;
      setNotice("problem", problem && `Impossible: ${problem}.`);
      setText(
        "move-count",
        problem ? "" : count(moves.length, "legal move") + (inCheck ? ", in check" : ""),
      );
      this.#draw(analysis.sfen, moves);
    }
  }

  #draw(sfen, moves) {
    this.#diagram = parseSfen(sfen) ?? EMPTY;
    this.#moves = moves;
    setText("turn", `${capitalized(this.#diagram.side)} to move`);
    const rows = moves.map(([usi, western, japanese], i) =>
      row(
        () => this.#reveal(i + 1),
        make("span", inBothScripts(japanese, western)),
        make("span.mono.muted", usi),
      ),
    );
    const start = row(
      () => this.#reveal(0),
      make("span", "Position"),
      make("span.muted", "← → step"),
    );
    byId("moves").replaceChildren(...(rows.length > 0 ? [start, ...rows] : []));
    this.#goTo(0);
  }

  /** In a narrow window the list is below the board, which may have left the screen. */
  #reveal(step) {
    this.#goTo(step);
    byId("setup-board").scrollIntoView({ block: "nearest" });
  }

  #goTo(step) {
    this.#step = Math.max(0, Math.min(this.#moves.length, step));
    const [usi, , , after] = this.#moves[this.#step - 1] ?? [];
    this.#board.show(after ? parseSfen(after) : this.#diagram, usi);
    this.#setup.edit(after ? null : this.#diagram);
    markRow(byId("moves"), byId("moves").children[this.#step]);
  }
}

/** Tells a keystroke from a paste, which is a step of its own. */
const isTyping = ({ isComposing, inputType = "", data }) =>
  isComposing ||
  (/^(insertText|insertLineBreak|deleteContent)/.test(inputType) && (data ?? "").length <= 1);
