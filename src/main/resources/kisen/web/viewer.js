// Steps through one game.

import { Board, inBothScripts, switchScriptOnClick } from "board.js";
import { byId, copyOnClick, make, onKeys, setText } from "dom.js";
import { compact, duration, score, whole } from "format.js";
import { markRow, row } from "rows.js";
import { ScoreGraph } from "score-graph.js";
import { parseSfen } from "sfen.js";

export class Viewer {
  #board = new Board();
  #graph = new ScoreGraph((ply) => this.#goTo(ply));
  #game = null;
  #replay = { start: "", kif: "" };
  #moves = [];
  #ply = 0;

  /** `open` is called with the id of the other game of the pair. */
  constructor(open) {
    byId("viewer-board").append(this.#board.element);
    byId("first").onclick = () => this.#goTo(0);
    byId("back").onclick = () => this.#goTo(this.#ply - 1);
    byId("forward").onclick = () => this.#goTo(this.#ply + 1);
    byId("last").onclick = () => this.#goTo(Infinity);
    byId("flip").onclick = () => this.#board.flip();
    byId("partner").onclick = () => open(this.#game.partner);
    switchScriptOnClick(byId("letters"));
    copyOnClick(byId("copy-sfen"), () => this.#sfen());
    copyOnClick(byId("copy-kif"), () => this.#replay.kif);
    const press = (id) => () => isInView() && byId(id).click();
    onKeys({
      Home: press("first"),
      ArrowLeft: press("back"),
      ArrowRight: press("forward"),
      End: press("last"),
      f: press("flip"),
      l: press("letters"),
      p: press("partner"),
    });
  }

  /** Shows a game: a fault at its end, where it happened, and any other as the engines found it. */
  show(game, replay, engines) {
    const names = { sente: engines[game.sente], gote: engines[game.gote] };
    const bookPlies = replay.steps.length - replay.evals.length;
    const sides = parseSfen(replay.start).side === "sente" ? ["sente", "gote"] : ["gote", "sente"];
    this.#game = game;
    this.#replay = replay;
    this.#moves = replay.steps.map(([usi, western, japanese, sfen], i) => {
      return {
        usi,
        western,
        japanese,
        sfen,
        side: sides[i % 2],
        evaluation: replay.evals[i - bookPlies],
      };
    });
    const loser = game.result === "1-0" ? names.gote : names.sente;
    setText("game-title", `Game ${game.id}: ${replay.reason}`);
    this.#note(replay.note && `${loser}: ${replay.note}`);
    this.#board.namePlayers(names);
    this.#graph.show(this.#moves, names);
    byId("moves").replaceChildren(
      row(() => this.#goTo(0), make("span"), make("span.muted", "Start")),
      ...this.#moves.map((move, i) => this.#row(move, i + 1)),
    );
    this.#goTo(game.fault ? Infinity : bookPlies);
  }

  /** Offers the other game of the pair if it is among these. */
  offerPartner(games) {
    byId("partner").hidden = !this.#game?.partner;
    byId("partner").disabled = !games.has(this.#game?.partner);
  }

  showFailure(id, cause) {
    this.#note(`Game ${id} cannot be loaded. ${cause}`);
  }

  #note(text) {
    setText("game-note", text);
    byId("game-note").hidden = !text;
  }

  #row({ usi, western, japanese, evaluation }, ply) {
    const cells = [make("span.number.muted", ply), make("span", inBothScripts(japanese, western))];
    let title = usi;
    if (evaluation) {
      const [, , depth, nodes, millis] = evaluation;
      const search = [depth !== null && `d${whole(depth)}`, duration(millis / 1000)];
      cells.push(
        make("span.number", score(evaluation)),
        make("span.number.muted", search.filter(Boolean).join(" · ")),
      );
      title += nodes === null ? "" : `, ${compact(nodes)} nodes`;
    } else {
      cells.push(make("span.number.muted", "book"));
    }
    const element = row(() => this.#goTo(ply), cells);
    element.title = title;
    return element;
  }

  #sfen() {
    return this.#moves[this.#ply - 1]?.sfen ?? this.#replay.start;
  }

  #goTo(ply) {
    if (this.#game) {
      this.#ply = Math.max(0, Math.min(this.#moves.length, ply));
      this.#board.show(parseSfen(this.#sfen()), this.#moves[this.#ply - 1]?.usi);
      this.#graph.mark(this.#ply);
      markRow(byId("moves"), byId("moves").children[this.#ply]);
    }
  }
}

/** Home and End still scroll the page while the viewer is off the screen. */
function isInView() {
  const { top, bottom } = byId("viewer").getBoundingClientRect();
  return top < innerHeight && bottom > 0;
}
