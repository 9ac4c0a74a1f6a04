// The top of the report: what the run has shown, in words and in a few figures.

import { byId, make, setNotice, setText } from "dom.js";
import { count, duration, hundredths, interval, percent, signed, tenths, whole } from "format.js";

const STAGES = {
  PLAYING: "Live",
  UNFINISHED: "Unfinished",
  FAILED: "Given up",
  UNDECIDED: "Out of rounds",
  COMPLETE: "Complete",
};

export function showHeadline({ tone, title, detail }) {
  byId("verdict").dataset.tone = tone;
  setText("title", title);
  setText("detail", detail);
}

export function showVerdict(overview) {
  const { summary, status, date, headline, commits } = overview;
  const match =
    summary.engines.length > 2 ? `${summary.engines.length} engines` : summary.engines.join(" vs ");
  document.title = `${headline.title} · ${match}`;
  showHeadline(headline);
  const unbrokenDate = date.replaceAll("-", "\u2011");
  const built = Object.entries(commits).map(([name, commit]) => `${name} is ${shortened(commit)}`);
  setText("conditions", [match, summary.conditions, unbrokenDate, ...built].join(" · "));
  const stage = stageOf(overview);
  setNotice("given-up", status.failure ? `kisen gave this run up. ${status.failure}` : "");
  setText("stage", STAGES[stage]);
  byId("stage").dataset.stage = stage;
  byId("key-figures").replaceChildren(...keyFigures(overview));
}

function stageOf({ stage, status, summary }) {
  const isUndecided = summary.sprt && !summary.verdict && !summary.decidedByFaults;
  return status.failure ? "FAILED" : stage === "COMPLETE" && isUndecided ? "UNDECIDED" : stage;
}

function shortened(commit) {
  return commit.slice(0, 10) + (commit.includes("+") ? " with changes" : "");
}

/** Returns the text for a pull request, with the console's report in a Markdown fence. */
export function summaryText({ headline, text }) {
  const report = text.filter((line) => !/^-+$/.test(line));
  const words = [`${headline.title}.`, headline.detail].map((line) => line.replace(/\s+/g, " "));
  return ["```", ...words, "", ...report, "```", ""].join("\n");
}

function keyFigures({ summary, plannedGames, status, tuning }) {
  const { sprt, wins, draws, losses } = summary;
  const isMeasured = summary.engines.length === 2 && summary.games > 0 && !tuning;
  const planned = plannedGames === null ? "" : `of ${whole(plannedGames)}, `;
  return [
    isMeasured && figure("Elo", signed(summary.elo), interval(summary)),
    isMeasured && figure("nElo", signed(summary.nelo), `± ${tenths(summary.neloError)}`),
    isMeasured &&
      sprt &&
      figure(
        "LLR",
        hundredths(summary.llr),
        `${hundredths(sprt.lowerBound)} to ${hundredths(sprt.upperBound)}`,
      ),
    isMeasured && figure("LOS", percent(summary.los), "chance of being stronger"),
    isMeasured &&
      figure("Score", percent(summary.score), `+${whole(wins)} =${whole(draws)} −${whole(losses)}`),
    figure("Games", whole(summary.finishedGames), `${planned}in ${duration(summary.seconds)}`),
    ...(status.pace ? paceFigures(status.pace, sprt) : []),
    faultFigure(summary),
  ].filter(Boolean);
}

function paceFigures({ gamesPerMinute, left }, sprt) {
  const about = sprt ? "about " : "";
  return [
    figure("Rate", (gamesPerMinute < 100 ? tenths : whole)(gamesPerMinute), "games a minute"),
    left && figure("Left", duration(left.seconds), about + count(left.games, "game")),
  ];
}

function faultFigure({ faults }) {
  const counts = Object.values(faults).flatMap(Object.values);
  const total = counts.reduce((sum, games) => sum + games, 0);
  const link = Object.assign(make("a", "by engine"), { href: "#engines" });
  return total > 0 && figure("Faults", make("span.bad", whole(total)), link);
}

const figure = (name, value, remark) =>
  make("div", make("dt", name), make("dd.value", value), make("dd.muted", remark));
