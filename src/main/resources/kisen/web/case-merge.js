// Joins the page's edits to those that another program has made to the file, and loses neither.

import { draftOf } from "case-list.js";

/** What shows a case in the new file to be one of the old file, the surest first. */
const LIKENESSES = [
  ({ digest }) => digest,
  ({ sfen, description }) => `${sfen} ${description}`,
  ({ sfen }) => sfen,
  ({ description }) => description,
];

/**
 * Returns the drafts of a list as they are with `theirs`, the cases that the file now has. A case
 * that both sides changed comes twice, with a `rival` of "theirs" and of "yours".
 */
export function merge(list, theirs) {
  const successors = successorsIn(theirs, list.saved);
  const placed = new Set();
  const merged = list.cases.flatMap((draft) => {
    const { origin } = draft;
    // An undo may have brought back a case that the old file no longer had.
    if (!successors.has(origin?.digest)) {
      return [draft];
    }
    const candidates = successors.get(origin.digest);
    const their = candidates.find((one) => !placed.has(one)) ?? candidates[0];
    const isRepeat = placed.has(their);
    placed.add(their);
    return join(list, draft, their, isRepeat);
  });
  const unchanged = [...successors].flatMap(([digest, cases]) =>
    cases.filter((their) => their.digest === digest),
  );
  // What only the page has deleted stays deleted. What is new or changed follows its neighbour.
  const deleted = new Set(unchanged).difference(placed);
  const drafts = isInOrder(list) ? inOrderOf(theirs, merged) : merged;
  let neighbour = null;
  for (const their of theirs.filter((one) => !deleted.has(one))) {
    if (!placed.has(their)) {
      drafts.splice(
        drafts.findLastIndex(({ origin }) => origin === neighbour) + 1,
        0,
        draftOf(their),
      );
    }
    neighbour = their;
  }
  return drafts;
}

/** Tells whether the page has moved no case. */
function isInOrder({ cases, saved }) {
  return inOrderOf(saved, cases).every((draft, i) => draft === cases[i]);
}

/** Sorts drafts by where their origins are. Any other stays behind the one before it. */
function inOrderOf(origins, drafts) {
  const places = new Map(origins.map((origin, i) => [origin, i]));
  let place = -1;
  const placed = drafts.map((draft) => {
    place = places.get(draft.origin) ?? place;
    return { draft, place };
  });
  return placed.sort((a, b) => a.place - b.place).map(({ draft }) => draft);
}

/** Returns what becomes of a draft whose origin is now `their` case, or is gone. */
function join(list, draft, their, isRepeat) {
  const { origin, description } = draft;
  if (!list.isEdited(draft)) {
    return their ? [draftOf(their)] : [];
  }
  if (!their || their.digest === origin.digest) {
    return [{ ...draft, origin: their ?? origin }];
  }
  if (list.keepsMoves(draft) && [origin.description, description].includes(their.description)) {
    return [{ ...draftOf(their), description }];
  }
  const both = [
    { ...draftOf(their), rival: "theirs" },
    { ...draft, rival: "yours" },
  ];
  return isRepeat ? [draft] : both;
}

/** Returns for the digest of each old case what the new file has in its place. */
function successorsIn(theirs, old) {
  const successors = new Map(old.map(({ digest }) => [digest, []]));
  const unmatched = new Set(theirs);
  let lost = old;
  for (const likeness of LIKENESSES) {
    const alike = Map.groupBy(unmatched, likeness);
    lost = lost.filter((saved) => {
      const their = likeness(saved) && alike.get(likeness(saved))?.shift();
      if (their) {
        successors.get(saved.digest).push(their);
        unmatched.delete(their);
      }
      return !their;
    });
  }
  return successors;
}
