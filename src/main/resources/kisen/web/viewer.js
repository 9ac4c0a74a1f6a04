// Steps through one game.

import { Board, inBothScripts, switchScriptOnClick } from "board.js";
import { byId, copyOnClick, make, onKeys, setNotice, setText } from "dom.js";
import { showEvidence } from "evidence.js";
import { compact, duration, score, whole } from "format.js";
import { markRow, row } from "rows.js";
import { ScoreGraph } from "score-graph.js";
import { parseSfen, START } from "sfen.js";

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
    byId("to-swing").onclick = () => this.#goTo(this.#game.swing.ply);
    switchScriptOnClick(byId("letters"));
    copyOnClick(byId("copy-position"), () => this.#positionCommand());
    copyOnClick(byId("copy-sfen"), () => this.#sfen());
    copyOnClick(byId("copy-kif"), () => this.#replay.kif);
    const press = (id) => () => Boolean(this.#game) && isInView() && byId(id).click();
    onKeys({
      Home: press("first"),
      ArrowLeft: press("back"),
      ArrowRight: press("forward"),
      End: press("last"),
      f: press("flip"),
      l: press("letters"),
      p: press("partner"),
      s: press("to-swing"),
    });
  }

  /** Shows a game: at its swing if asked, a fault at its end, else as the engines found it. */
  show(game, replay, engines, atSwing) {
    byId("viewer").hidden = false;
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
    const why = replay.foul ? `: ${replay.foul.reason}` : "";
    const lastWords = replay.lastWords ? `\n${replay.lastWords}` : "";
    setNotice("game-note", replay.note && `${loser}: ${replay.note}${why}${lastWords}`);
    showEvidence(replay.evidence, game.id);
    byId("to-swing").disabled = !game.swing;
    this.#board.namePlayers(engines, game);
    this.#graph.show(this.#moves, names);
    byId("moves").replaceChildren(
      row(() => this.#goTo(0), make("span"), make("span.muted", "Start")),
      ...this.#moves.map((move, i) => this.#row(move, i + 1)),
    );
    this.#goTo(atSwing ? game.swing.ply : game.fault ? Infinity : bookPlies);
  }

  /** Offers the other game of the pair if it is among these. */
  offerPartner(games) {
    byId("partner").hidden = !this.#game?.partner;
    byId("partner").disabled = !games.has(this.#game?.partner);
  }

  hide() {
    byId("viewer").hidden = true;
    this.#game = null;
  }

  #row({ usi, western, japanese, evaluation }, ply) {
    const cells = [make("span.number.muted", ply), make("span", inBothScripts(japanese, western))];
    let title = usi;
    if (evaluation) {
      const [, , depth, nodes, millis] = evaluation;
      const search = [depth !== null && `d${whole(depth)}`, duration(millis / 1000)];
      cells.push(
        make(
          ply === this.#game.swing?.ply ? "span.number.swing" : "span.number",
          score(evaluation),
        ),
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

  /** Returns the USI command for the position shown, with the moves that led to it. */
  #positionCommand() {
    const { start } = this.#replay;
    const moves = this.#moves.slice(0, this.#ply).map(({ usi }) => ` ${usi}`);
    const from = start === START ? "startpos" : `sfen ${start}`;
    return `position ${from}${moves.length > 0 ? " moves" : ""}${moves.join("")}`;
  }

  #goTo(ply) {
    if (this.#game) {
      this.#ply = Math.max(0, Math.min(this.#moves.length, ply));
      const foul = this.#ply === this.#moves.length ? this.#replay.foul?.squares : [];
      this.#board.show(parseSfen(this.#sfen()), this.#moves[this.#ply - 1]?.usi, foul);
      this.#graph.mark(this.#ply);
      markRow(byId("moves"), byId("moves").children[this.#ply]);
    }
  }
}

/** Home and End still scroll the page while the games are off the screen. */
function isInView() {
  const { top, bottom } = byId("viewer").parentElement.getBoundingClientRect();
  return top < innerHeight && bottom > 0;
}
