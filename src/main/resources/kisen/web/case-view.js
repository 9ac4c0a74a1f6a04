// One case: its position to edit, what the rules say of it, and its moves to step through.

import { Board, inBothScripts, switchScriptOnClick } from "board.js";
import { byId, make, markRow, onKeys, row, setText } from "dom.js";
import { capitalized, count } from "format.js";
import { Setup } from "setup.js";
import { formatSfen, parseSfen, START } from "sfen.js";

const BARE_KINGS = "4k4/9/9/9/9/9/9/9/4K4 b - 1";

export class CaseView {
  #board = new Board();
  #setup;
  #analyse;
  #sfen = null;
  #diagram = parseSfen(BARE_KINGS);
  #moves = [];

  /** 0 for the case's own position, or the number of the move whose result is shown. */
  #step = 0;

  /** `change` takes the edited fields of the case, and `analyse` asks the server about an SFEN. */
  constructor(change, analyse) {
    this.#analyse = analyse;
    this.#setup = new Setup(this.#board, (sfen) => change({ sfen }));
    this.#board.namePlayers({ sente: "Sente", gote: "Gote" });
    byId("setup-board").append(this.#board.element);
    byId("setup-board").onclick = () => this.#step > 0 && this.#goTo(0);
    for (const field of ["description", "sfen"]) {
      byId(field).oninput = () => change({ [field]: byId(field).value }, field);
    }
    byId("turn").onclick = () => {
      const side = this.#diagram.side === "sente" ? "gote" : "sente";
      change({ sfen: formatSfen({ ...this.#diagram, side }) });
    };
    byId("start-position").onclick = () => change({ sfen: START });
    byId("clear").onclick = () => change({ sfen: BARE_KINGS });
    byId("regenerate").onclick = () => change({ source: -1 });
    byId("flip").onclick = () => this.#board.flip();
    switchScriptOnClick(byId("letters"));
    onKeys({
      ArrowLeft: () => this.#goTo(this.#step - 1),
      ArrowRight: () => this.#goTo(this.#step + 1),
    });
  }

  show({ sfen, description }, differences) {
    for (const [field, value] of Object.entries({ sfen, description })) {
      if (byId(field).value !== value) {
        byId(field).value = value;
      }
    }
    byId("mismatch").hidden = differences.length === 0;
    setText(
      "differences",
      ["kisen’s moves differ from those in the file.", ...differences].join("\n"),
    );
    if (sfen !== this.#sfen) {
      this.#showPosition(sfen);
    }
  }

  async #showPosition(sfen) {
    this.#sfen = sfen;
    this.#draw(sfen, []);
    const analysis = await this.#analyse(sfen);
    if (analysis && sfen === this.#sfen) {
      const { problem, inCheck, moves } = analysis;
      byId("problem").hidden = !problem;
      setText("problem", problem && `Impossible: ${problem}.`);
      setText(
        "move-count",
        problem ? "" : count(moves.length, "legal move") + (inCheck ? ", in check" : ""),
      );
      this.#draw(analysis.sfen, moves);
    }
  }

  #draw(sfen, moves) {
    this.#diagram = parseSfen(sfen) ?? this.#diagram;
    this.#moves = moves;
    setText("turn", `${capitalized(this.#diagram.side)} to move`);
    const rows = moves.map(([usi, western, japanese], i) =>
      row(
        () => this.#goTo(i + 1),
        make("span", inBothScripts(japanese, western)),
        make("span.mono.muted", usi),
      ),
    );
    const start = row(
      () => this.#goTo(0),
      make("span", "Position"),
      make("span.muted", "← → step"),
    );
    byId("moves").replaceChildren(...(rows.length > 0 ? [start, ...rows] : []));
    this.#goTo(0);
  }

  #goTo(step) {
    this.#step = Math.max(0, Math.min(this.#moves.length, step));
    const [usi, , , after] = this.#moves[this.#step - 1] ?? [];
    this.#board.show(after ? parseSfen(after) : this.#diagram, usi);
    this.#setup.edit(after ? null : this.#diagram);
    markRow(byId("moves"), byId("moves").children[this.#step]);
  }
}
