// Turns an SFEN into a diagram to draw and back. It knows the notation, and none of the rules.
//
// A diagram is { squares, hands, side, number }. The squares run from 9a to 1i, each "" or a piece
// such as "P" for sente or "+b" for gote. The hands map such pieces to their counts.

export const START = "lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1";
export const HAND_ORDER = [..."RBGSNLP"];

/** The character on each piece. */
export const KANJI = {
  K: "玉",
  R: "飛",
  B: "角",
  G: "金",
  S: "銀",
  N: "桂",
  L: "香",
  P: "歩",
  "+R": "龍",
  "+B": "馬",
  "+S": "全",
  "+N": "圭",
  "+L": "杏",
  "+P": "と",
};

export const sideOf = (piece) => (piece === piece.toUpperCase() ? "sente" : "gote");
export const ownedBy = (side, piece) =>
  side === "sente" ? piece.toUpperCase() : piece.toLowerCase();
export const squareName = (index) => `${9 - (index % 9)}${"abcdefghi"[Math.floor(index / 9)]}`;

const FIELDS = /((?:[\w+]+\/){8}[\w+]+)\s+([bw])\s+(-|(?:\d{0,2}[RBGSNLPrbgsnlp])+)(?:\s+(\d+))?/;

/** Returns the diagram, possible or not, or null if the text cannot be drawn. */
export function parseSfen(text) {
  const fields = FIELDS.exec(text);
  if (!fields) {
    return null;
  }
  const [, board, side, held, number = "1"] = fields;
  const ranks = board.split("/").map(parseRank);
  const squares = ranks.flat();
  const isPiece = (piece) => !piece || piece.toUpperCase() in KANJI;
  if (!ranks.every((rank) => rank.length === 9) || !squares.every(isPiece)) {
    return null;
  }
  const hands = {};
  for (const [, count, piece] of held.matchAll(/(\d*)([a-z])/gi)) {
    hands[piece] = (hands[piece] ?? 0) + Number(count || 1);
  }
  return { squares, hands, side: side === "b" ? "sente" : "gote", number };
}

function parseRank(text) {
  return text
    .match(/\+?./g)
    .flatMap((token) => (token > 0 ? Array(Number(token)).fill("") : token));
}

export function formatSfen({ squares, hands, side, number }) {
  const ranks = Array.from({ length: 9 }, (_, rank) =>
    squares
      .slice(9 * rank, 9 * rank + 9)
      .map((piece) => piece || ".")
      .join("")
      .replace(/\.+/g, (gap) => gap.length),
  );
  const held = [...HAND_ORDER, ...HAND_ORDER.map((piece) => piece.toLowerCase())]
    .filter((piece) => hands[piece] > 0)
    .map((piece) => (hands[piece] > 1 ? hands[piece] : "") + piece);
  return [ranks.join("/"), side === "sente" ? "b" : "w", held.join("") || "-", number].join(" ");
}
