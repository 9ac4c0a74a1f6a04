// Joins the list of games to the viewer, and to the page's address.

import { byId } from "dom.js";
import { GameList } from "game-list.js";
import { Viewer } from "viewer.js";

const LINK = "#game=";

export class Games {
  #engines;
  #games = new Map();
  #wanted = null;
  #list;
  #viewer = new Viewer((id) => this.#pick(id));

  constructor(engines) {
    this.#engines = engines;
    this.#list = new GameList(engines, (id) => this.#pick(id));
    addEventListener("hashchange", () => this.#followLink());
  }

  show(games, { summary, stage }) {
    const listed = this.#list.show(games, summary, stage === "PLAYING");
    this.#games = new Map(listed.map((game) => [game.id, game]));
    this.#viewer.offerPartner(this.#games);
    if (this.#wanted === null && listed.length > 0 && !this.#followLink()) {
      this.#open(listed[0].id);
    }
  }

  #followLink() {
    const id = location.hash.slice(LINK.length);
    const isLinked = location.hash.startsWith(LINK) && this.#games.has(id);
    if (isLinked) {
      this.#pick(id);
    }
    return isLinked;
  }

  async #pick(id) {
    history.replaceState(null, "", LINK + id);
    await this.#open(id);
    byId("viewer-board").scrollIntoView({ block: "nearest" });
  }

  async #open(id) {
    const game = this.#games.get(id);
    this.#wanted = id;
    try {
      const replay = await (game.replay ? unpack(game.replay) : download(id));
      if (this.#wanted === id) {
        this.#viewer.show(game, replay, this.#engines);
        this.#viewer.offerPartner(this.#games);
        this.#list.mark(id);
      }
    } catch (error) {
      this.#viewer.showFailure(id, error.message);
    }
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
