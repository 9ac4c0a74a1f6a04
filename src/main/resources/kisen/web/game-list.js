// The list of games and its filters.

import { byId, make, setChildren, setText } from "dom.js";
import { capitalized, count, plies, whole } from "format.js";
import { makeName } from "names.js";
import { markRow, row, setCurrentRow } from "rows.js";

const PAGE = 100;
const SWINGS = [200, 500, 1000, 2000, 5000];

export class GameList {
  #engines;
  #open;
  #games = [];
  #rows = new Map();
  #shown = PAGE;
  #current = null;
  #more = row(() => this.#draw(this.#shown + 5 * PAGE), make("span.more", "Show more"));
  #filters;

  /** `open` gets the id of a game that the reader picks, and `offer` that of a filter's first. */
  constructor(engines, open, offer) {
    const refilter = () => {
      this.#draw(PAGE);
      const [first] = this.#matches();
      if (first) {
        offer(first.id);
      }
    };
    this.#engines = engines;
    this.#open = open;
    const each = (choice) => engines.map(choice);
    this.#filters = {
      result: new Filter("by-result", refilter, [
        ["Any result", () => true],
        ...each((name, i) => [`Won by ${name}`, (game) => game.winner === i]),
        ...(engines.length > 2
          ? each((name, i) => [`Lost by ${name}`, (game) => lost(game, i)])
          : []),
        ["Sente wins", (game) => game.result === "1-0"],
        ["Gote wins", (game) => game.result === "0-1"],
        ["Draws", (game) => game.winner === null],
      ]),
      ending: new Filter("by-ending", refilter, [["Any ending", () => true]]),
      fault: new Filter("by-fault", refilter, [
        ["Fault or not", () => true],
        ["Any fault", (game) => game.fault],
        ...each((name, i) => [`Faults of ${name}`, (game) => game.fault && lost(game, i)]),
        ["No fault", (game) => !game.fault],
      ]),
      swing: new Filter("by-swing", refilter, [
        ["Swing or not", () => true],
        ...SWINGS.map((fall) => [`Swing ≥ ${fall}`, (game) => game.swing?.centipawns >= fall]),
      ]),
    };
  }

  /** Lists the games with the faults first, and returns them in that order. */
  show(games, summary, newestFirst) {
    const order = newestFirst ? -1 : 1;
    this.#games = [...games].sort((a, b) => b.fault - a.fault || order * byNumber(a, b));
    for (const kind of Object.keys(summary.endings)) {
      this.#filters.ending.offer(capitalized(kind), (game) => game.ending === kind);
    }
    setText("selection", selection(games.length, summary.finishedGames));
    this.#draw(this.#shown);
    return this.#games;
  }

  get seeksSwings() {
    return this.#filters.swing.isSet;
  }

  /** Clears the filters that a game, if it is one, does not pass. */
  stopHiding(game) {
    for (const filter of Object.values(this.#filters)) {
      if (game && !filter.passes(game)) {
        filter.clear();
      }
    }
  }

  /** Marks a game's row, however far down it is. */
  mark(id) {
    this.#current = id;
    const place = this.#matches().findIndex((game) => game.id === id);
    this.#draw(Math.max(this.#shown, place + PAGE / 10));
    markRow(byId("game-list"), this.#rows.get(id));
  }

  #matches() {
    const filters = Object.values(this.#filters);
    return this.#games.filter((game) => filters.every((filter) => filter.passes(game)));
  }

  #draw(limit) {
    this.#shown = limit;
    const matches = this.#matches();
    this.#rows = new Map(
      matches.slice(0, limit).map((game) => [game.id, this.#rows.get(game.id) ?? this.#row(game)]),
    );
    byId("game-list").classList.toggle("by-swing", this.seeksSwings);
    const more = matches.length > limit ? [this.#more] : [];
    setChildren(byId("game-list"), [...this.#rows.values(), ...more]);
    setCurrentRow(byId("game-list"), this.#rows.get(this.#current));
    setText("match-count", count(matches.length, "game"));
  }

  #row(game) {
    const name = (engine) =>
      makeName(this.#engines, engine, game.winner === engine ? "strong" : "span");
    const result = game.winner === null ? "½-½" : game.result;
    const fall = game.swing && `${game.swing.scores.replaceAll("-", "−")} at ply ${game.swing.ply}`;
    const element = row(
      () => this.#open(game.id),
      make("span.muted", game.id),
      make("span.players", name(game.sente), make("span.muted", "vs"), name(game.gote)),
      make(
        game.fault ? "span.ending.bad" : "span.ending.muted",
        `${result} ${game.ending}, ${plies(game.plies)}`,
      ),
      make("span.ending.fall", fall),
    );
    element.dataset.game = game.id;
    return element;
  }
}

/** A menu whose choices each test a game. */
class Filter {
  #menu;
  #tests = [];

  constructor(id, changed, choices) {
    this.#menu = byId(id);
    this.#menu.onchange = changed;
    for (const [label, test] of choices) {
      this.offer(label, test);
    }
  }

  /** Adds a choice, unless the menu has it. */
  offer(label, test) {
    if (![...this.#menu.options].some((option) => option.value === label)) {
      this.#menu.add(new Option(label, label));
      this.#tests.push(test);
    }
  }

  get isSet() {
    return this.#menu.selectedIndex > 0;
  }

  clear() {
    this.#menu.selectedIndex = 0;
  }

  passes(game) {
    return this.#tests[this.#menu.selectedIndex](game);
  }
}

const collator = new Intl.Collator("en", { numeric: true });
const withRun = ({ id }) => (id.includes(".") ? id : `1.${id}`);
const byNumber = (a, b) => collator.compare(withRun(a), withRun(b));

const lost = (game, engine) =>
  game.winner !== null && game.winner !== engine && [game.sente, game.gote].includes(engine);

function selection(kept, finished) {
  const keys = "Step through a game with ← and →.";
  return kept === finished
    ? keys
    : `${whole(kept)} of the ${whole(finished)} games can be replayed here: faults, the greatest swings and the latest. ` +
        `The figures cover all games, and kisen export writes them all. ${keys}`;
}
