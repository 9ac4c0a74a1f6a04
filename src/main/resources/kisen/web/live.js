// Follows a run as it plays: the figures when a game ends, and the boards in between.

import { Board, inBothScripts } from "board.js";
import { byId, make, setText } from "dom.js";
import { score } from "format.js";
import { parseSfen } from "sfen.js";

const BOARD_MILLIS = 500;
const RETRY_MILLIS = 1000;

const pause = (millis) => new Promise((resolve) => setTimeout(resolve, millis));

/** Calls `show` with the report's data whenever it changes. A run that has ended may be resumed. */
export async function followRun(show) {
  let playing = null;
  let hasEnded = false;
  const boards = new BoardsInPlay();
  setInterval(() => playing && boards.update(playing.engines), BOARD_MILLIS);
  for (;;) {
    const data = await ask(`report?${playing?.finishedGames ?? ""}`);
    if (data) {
      hasEnded = data.overview.stage !== "PLAYING";
      playing = hasEnded ? null : data.overview.summary;
      show(data);
    }
    const isOffline = data === undefined && !hasEnded;
    byId("offline").hidden = !isOffline;
    if (isOffline) {
      setText("stage", "Offline");
      byId("stage").dataset.stage = "";
      playing = null;
    }
    byId("in-play").hidden = !playing;
    // A server that plays holds each request for a moment.
    if (!playing) {
      await pause(RETRY_MILLIS);
    }
  }
}

/** Returns the server's answer, null if it has no news, or undefined if it has gone. */
async function ask(path) {
  try {
    const response = await fetch(path);
    return response.status === 204 ? null : await response.json();
  } catch {
    return undefined;
  }
}

/** Each game keeps its place, and a new one takes the place of one that has ended. */
class BoardsInPlay {
  #places = [];
  #isAsking = false;

  async update(engines) {
    if (document.hidden || this.#isAsking) {
      return;
    }
    this.#isAsking = true;
    const games = (await ask("boards"))?.boards ?? [];
    this.#isAsking = false;
    const playing = new Set(games.map((game) => game.pairing.number));
    for (const game of games) {
      const place =
        this.#places.find(({ number }) => number === game.pairing.number) ??
        this.#places.find(({ number }) => !playing.has(number)) ??
        this.#addPlace();
      showGame(place, game, engines);
    }
    for (const { element, number } of this.#places) {
      element.classList.toggle("ended", !playing.has(number));
    }
  }

  #addPlace() {
    const board = new Board();
    const caption = make("p.caption");
    const place = { board, caption, element: make("div.card", board.element, caption) };
    this.#places.push(place);
    byId("boards").append(place.element);
    return place;
  }
}

function showGame(place, { pairing, plies, sfen, step, evaluation }, engines) {
  const [usi, western, japanese] = step ?? [];
  place.number = pairing.number;
  place.board.namePlayers(engines, pairing);
  place.board.show(parseSfen(sfen), usi);
  place.caption.replaceChildren(
    make("span.muted", `Game ${pairing.number}`),
    make("span", step && [`${plies}. `, ...inBothScripts(japanese, western)]),
    make("span.number", evaluation && score(evaluation)),
  );
}
