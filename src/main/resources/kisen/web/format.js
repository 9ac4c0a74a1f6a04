// Writes figures for people. One that is not known becomes a dash.

function numbers(options) {
  const format = new Intl.NumberFormat("en", { signDisplay: "negative", ...options });
  return (number) => (number === null ? "–" : format.format(number).replace("-", "−"));
}

const decimals = (digits) => ({ minimumFractionDigits: digits, maximumFractionDigits: digits });

export const whole = numbers(decimals(0));
export const tenths = numbers(decimals(1));
export const hundredths = numbers(decimals(2));
export const signed = numbers({ ...decimals(1), signDisplay: "exceptZero" });
export const signedWhole = numbers({ ...decimals(0), signDisplay: "exceptZero" });
export const compact = numbers({ notation: "compact", maximumSignificantDigits: 3 });
const threeDigits = numbers({ maximumSignificantDigits: 3 });

export const percent = (number) => `${tenths(number)}\u00a0%`;
export const interval = ({ eloLow, eloHigh }) => `${signed(eloLow)} to ${signed(eloHigh)}`;
export const count = (number, noun) => `${whole(number)} ${noun}${number === 1 ? "" : "s"}`;
export const plies = (number) => (number === 1 ? "1 ply" : `${whole(number)} plies`);
export const capitalized = (text) => text.charAt(0).toUpperCase() + text.slice(1);

export function duration(seconds) {
  if (seconds === null) {
    return "–";
  }
  if (seconds < 120) {
    return seconds < 1 ? `${threeDigits(1000 * seconds)} ms` : `${threeDigits(seconds)} s`;
  }
  const minutes = Math.round(seconds / 60);
  return minutes < 60 ? `${minutes} min` : `${Math.floor(minutes / 60)} h ${minutes % 60} min`;
}

/** Writes the score of a move, from sente's view: +120, or −M5 for gote's mate in 5 plies. */
export function score([value, mate]) {
  return mate === null ? signedWhole(value) : `${value > 0 ? "+" : "−"}M${mate || ""}`;
}
