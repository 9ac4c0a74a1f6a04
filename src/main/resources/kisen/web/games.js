// Joins the list of games to the viewer, and to the page's address.

import { byId, setNotice } from "dom.js";
import { GameList } from "game-list.js";
import { Viewer } from "viewer.js";

const LINK = "#game=";

export class Games {
  #engines;
  #games = new Map();

  /** The game that is open or being opened, or else one that a link names and the page lacks. */
  #wanted = null;
  #isMissing = false;
  #list;
  #viewer = new Viewer((id) => this.#pick(id));

  constructor(engines) {
    this.#engines = engines;
    this.#list = new GameList(
      engines,
      (id) => this.#pick(id),
      (id) => this.#open(id),
    );
    addEventListener("hashchange", () => this.#followLink());
  }

  show(games, { summary, stage }) {
    const listed = this.#list.show(games, summary, stage === "PLAYING");
    this.#games = new Map(listed.map((game) => [game.id, game]));
    this.#viewer.offerPartner(this.#games);
    if (this.#isMissing && this.#games.has(this.#wanted)) {
      this.#open(this.#wanted);
    } else if (this.#wanted === null && listed.length > 0 && !this.#followLink()) {
      this.#open(listed[0].id, { keepsAddress: true });
    }
  }

  #followLink() {
    const isLinked = location.hash.startsWith(LINK);
    if (isLinked) {
      const id = location.hash.slice(LINK.length);
      this.#list.stopHiding(this.#games.get(id));
      this.#pick(id);
    }
    return isLinked;
  }

  async #pick(id) {
    await this.#open(id);
    byId(byId("viewer").hidden ? "missing-game" : "viewer-board").scrollIntoView({
      block: "nearest",
    });
  }

  async #open(id, { keepsAddress = false } = {}) {
    const game = this.#games.get(id);
    this.#wanted = id;
    this.#isMissing = !game;
    if (!keepsAddress) {
      history.replaceState(null, "", LINK + id);
    }
    if (!game) {
      this.#refuse(`Game ${id} is not in this page. kisen games lists all that have finished.`);
      return;
    }
    try {
      const replay = await (game.replay ? unpack(game.replay) : download(id));
      if (this.#wanted === id) {
        setNotice("missing-game", "");
        this.#viewer.show(game, replay, this.#engines, this.#list.seeksSwings && game.swing);
        this.#viewer.offerPartner(this.#games);
        this.#list.mark(id);
      }
    } catch (error) {
      this.#refuse(`Game ${id} cannot be loaded. ${error.message}`);
    }
  }

  #refuse(notice) {
    setNotice("missing-game", notice);
    this.#viewer.hide();
    this.#list.mark(null);
  }
}

function unpack(base64) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  return new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")),
  ).json();
}

async function download(id) {
  const response = await fetch(`game?${id}`);
  if (!response.ok) {
    throw new Error(await response.text());
  }
  return response.json();
}
