import { isLength, isOtherUnit, isTime, unitSymbol } from "./units.ts";
import {
  DISTANCE,
  folded,
  FRAME,
  HEIGHT,
  OTHER_QUANTITIES,
  POSITION,
  RUN,
  TIME,
} from "./vocabulary.ts";

/** From the surest sign of a position to the weakest, then the same for time. */
export type Kind =
  "position" | "height" | "distance" | "length" | "time" | "duration" | "frame" | "other";

/** What a column's name says. */
export interface Header {
  kind: Kind;
  axis: "x" | "y" | "z" | null;
  /** Whether a word says that it is a position, and not only a letter. */
  worded: boolean;
  /** What is left of the name, which tells one body from another: "cart 2". */
  tag: string;
  /** Before a colon or after the unit: usually the run. */
  label: string;
  unit: string;
  /** For another quantity, what it is: "velocities". */
  holds: string;
}

const AXIS = /(?<!\p{L})[xyz](?!\p{L})/u;
/** In brackets, these tell bodies apart and are no units. */
const MARKING = /^(red|blue|green|yellow|left|right)$/i;
/** The ± 0.1 of "x (± 0.1 cm)". */
const TOLERANCE = / ?(±|\+\/?-) ?\d[\d.,]*/g;
/** A class adds t² or √h to get a straight graph. */
const POWER = /^[^([/]*(\p{L}(²|\^ ?2)|√)/u;
const isKnown = (unit: string) => isLength(unit) || isTime(unit);

function splitUnit(text: string): [name: string, unit: string, after: string] {
  const brackets = [...text.matchAll(/[([]([^()[\]]*)[)\]]/g)];
  const bracket =
    brackets.findLast(([, inside]) => isKnown(unitSymbol(inside)) || isOtherUnit(inside)) ??
    brackets.findLast(
      ([, inside]) => /^([\d.,]+ ?\p{L}|\p{L}{2})\p{L}*$/u.test(inside) && !MARKING.test(inside),
    );
  if (bracket) {
    const after = text.slice(bracket.index + bracket[0].length);
    return [text.slice(0, bracket.index), unitSymbol(bracket[1]), after.trim()];
  }
  // "t/s", "t in s", "x_cm" and "v m/s".
  const [, name, tail] =
    /^(.+?)(?: ?\/ ?| in | en |, ?|[_ ])(\p{L}+(?:\/s.{0,2})?)$/u.exec(text) ?? [];
  const unit = unitSymbol(tail ?? "");
  return isKnown(unit) || unit.includes("/") ? [name, unit, ""] : [text, "", ""];
}

/** The colon of "ball:0" is part of a name, and so is the second of "Run 1: Red: Position". */
function splitLabel(text: string): [label: string, rest: string] {
  const [, label = "", rest = text] = /^([^([]*):(?!\d)\s*(\S.*)$/.exec(text) ?? [];
  const [first, ...others] = label.split(":");
  return RUN.test(folded(first)) ? [first, [...others, rest].join(" ").trim()] : [label, rest];
}

function otherQuantity(name: string, words: string, unit: string): string | null {
  const named = OTHER_QUANTITIES.find(([, word, symbol]) => word.test(words) || symbol?.test(unit));
  if (named && (named[0] === "uncertainties" || !isKnown(unit))) return named[0];
  if (isKnown(unit)) return null;
  // Tracker's a_{x} and p_{x}. A capital A is more likely a body.
  if (/^a([_ {]+[xyz]\}?)?$/.test(name)) return "accelerations";
  return /^([pPfF][_ {]+|[apf]\d_?)[xyzXYZ]/.test(name) || isOtherUnit(unit) ? "" : null;
}

function kindOf(words: string, unit: string): Kind {
  if (!isLength(unit) && TIME.test(words) && !AXIS.test(words) && !POSITION.test(words))
    return "time";
  if (isTime(unit)) return "duration";
  if (AXIS.test(words) || POSITION.test(words)) return "position";
  if (HEIGHT.test(words)) return "height";
  if (DISTANCE.test(words)) return "distance";
  if (FRAME.test(words)) return "frame";
  return isLength(unit) ? "length" : "other";
}

/** `unitBelow` is from a row of units, or from the cells. */
export function readHeader(header: string, unitBelow = ""): Header {
  const text = header.normalize("NFKC").replace(/^#\s*/, "").replace(TOLERANCE, "");
  const [prefix, rest] = splitLabel(text);
  const [whole, ownUnit, after] = splitUnit(rest);
  const [, start, run] = /^(.+?)[ _,]+(\p{L}+[ _]?#? ?\d+)\s*$/u.exec(whole) ?? [];
  const endsInRun = run !== undefined && RUN.test(folded(run));
  const name = (endsInRun ? start : whole).trim();
  const label = prefix.trim() || after || (endsInRun ? run : "");
  const unit = ownUnit || unitSymbol(unitBelow);
  // "Ax" is body A's x if it is a length, and otherwise may be an acceleration.
  const spaced = isLength(unit) ? name.replace(/^([A-D])([xy])$/, "$1 $2") : name;
  const words = folded(spaced.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2"))
    .replace(/^([xy])(pos|[ab]$)|^(pos)([xy])/, "$1$3 $2$4")
    .replace(/(\p{L})(\d)/gu, "$1 $2");
  const holds = POWER.test(header) ? "squares or roots" : otherQuantity(name, words, unit);
  const kind = holds === null ? kindOf(words, unit) : "other";
  const axis = (["x", "y", "z"] as const).find((letter) => AXIS.exec(words)?.[0] === letter);
  const word =
    kind === "time" ? TIME : kind === "height" ? HEIGHT : kind === "distance" ? DISTANCE : POSITION;
  const tag = words
    .replace(word, " ")
    .replace(AXIS, " ")
    .replace(/[^\p{L}\d:]+/gu, " ")
    .trim();
  return {
    kind,
    axis: axis ?? (kind === "height" ? "y" : null),
    worded: POSITION.test(words),
    tag,
    label,
    unit,
    holds: holds ?? "",
  };
}
