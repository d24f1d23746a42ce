import { isLength, isMultiple, isOtherUnit, isTime, unitSymbol } from "./units.ts";
import {
  BODY,
  COMPUTED,
  DESCRIPTION,
  DISTANCE,
  folded,
  FRAME,
  HEIGHT,
  OTHER_QUANTITIES,
  POSITION,
  RUN,
  STEP,
  TIME,
} from "./vocabulary.ts";

/** From the surest sign of a position to the weakest, then the same for time. */
export type Kind =
  "position" | "height" | "distance" | "length" | "time" | "duration" | "step" | "frame" | "other";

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
  /** A word of the name that may be a unit, as in "x_yd_1". */
  spare: string;
  /** For another quantity, what it is: "velocities". */
  holds: string;
}

const AXIS = /(?<!\p{L})[xyz](?!\p{L})/u;
const VOCABULARY = [BODY, RUN, COMPUTED, DESCRIPTION, POSITION, DISTANCE, HEIGHT, TIME];
/** The ± 0.1 of "x (± 0.1 cm)". */
const TOLERANCE = / ?(±|\+\/?-) ?\d[\d.,]*/g;
/** A class adds t² or √h to get a straight graph. */
const POWER = /^[^([/]*(\p{L}(²|\^ ?2)|√)/u;
const isKnown = (unit: string) => isLength(unit) || isTime(unit);

/** Whether text says which body, run or quantity a column is of. Any other text may be a unit. */
function isMarking(text: string): boolean {
  if (isMultiple(text)) return false;
  return (
    /^([a-z]|\p{L}* ?#?\d*\d|)$/iu.test(text) || VOCABULARY.some((all) => all.test(folded(text)))
  );
}

function splitUnit(text: string): [name: string, unit: string, after: string] {
  const brackets = [...text.matchAll(/[([]([^()[\]]*)[)\]]/g)];
  const bracket =
    brackets.findLast(([, inside]) => isKnown(unitSymbol(inside)) || isOtherUnit(inside)) ??
    brackets.findLast(([, inside]) => !isMarking(inside));
  if (bracket) {
    const after = text.slice(bracket.index + bracket[0].length);
    return [text.slice(0, bracket.index), unitSymbol(bracket[1]), after.trim()];
  }
  // "t/s", "t in s", "x_cm" and "v m/s".
  const [, name, tail] =
    /^(.+?)(?: ?\/ ?| in | en |, ?|[_ ])(\p{L}+(?:\/s.{0,2})?)$/u.exec(text) ?? [];
  const unit = unitSymbol(tail ?? "");
  if (isKnown(unit) || unit.includes("/")) return [name, unit, ""];
  // After a slash, a comma or "in" stands a unit, even one that is not known.
  const [, head, rest = ""] = /^(.+?)(?: ?\/ ?| in | en |, ?)(.+)$/.exec(text) ?? [];
  return isMarking(rest) ? [text, "", ""] : [head, unitSymbol(rest), ""];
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

/** A unit among the later words, or else a last word that follows a known one and is not known. */
function spareWord(words: string, fits: (unit: string) => boolean): string {
  const all = words.match(/\p{L}+/gu) ?? [];
  const known = all.slice(1).find((each) => each !== "in" && fits(unitSymbol(each)));
  const [before, last] = all.slice(-2);
  return known ?? (last && isMarking(before) && !isMarking(last) ? last : "");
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
  const below = unitSymbol(unitBelow);
  const understood = (each: string) => isKnown(each) || isOtherUnit(each);
  const unit = [ownUnit, below].find(understood) ?? (ownUnit || (isMarking(below) ? "" : below));
  // "Ax" is body A's x if it is a length, and otherwise may be an acceleration.
  const spaced = isLength(unit) ? name.replace(/^([A-D])([xy])$/, "$1 $2") : name;
  const words = folded(spaced.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2"))
    .replace(/^([xy])(pos|[ab]$)|^(pos)([xy])/, "$1$3 $2$4")
    .replace(/(\p{L})(\d)/gu, "$1 $2")
    .replace(/horizontal\p{L}*/u, "x")
    .replace(/verti[ck]al\p{L}*/u, "y");
  const isStep = STEP.test(words) && !isLength(unit);
  const holds = POWER.test(header) ? "squares or roots" : otherQuantity(name, words, unit);
  const kind = isStep ? "step" : holds === null ? kindOf(words, unit) : "other";
  const axis = (["x", "y", "z"] as const).find((letter) => AXIS.exec(words)?.[0] === letter);
  const word =
    kind === "time" ? TIME : kind === "height" ? HEIGHT : kind === "distance" ? DISTANCE : POSITION;
  const spare = spareWord(words, kind === "time" ? isTime : isLength);
  const tag = words
    .replace(word, " ")
    .replace(AXIS, " ")
    .split(/[^\p{L}\d:]+/u)
    .filter((each) => each && (unit || each !== spare || !isKnown(unitSymbol(spare))))
    .join(" ");
  return {
    kind,
    axis: axis ?? (kind === "height" ? "y" : null),
    worded: POSITION.test(words),
    tag,
    label,
    unit,
    spare: unitSymbol(spare),
    holds: isStep ? "" : (holds ?? ""),
  };
}
