import { isMissing, readNumeral, type Numeral } from "../tables/cells.ts";
import { readHeader, type Header, type Kind } from "../tables/header.ts";
import { quoted, type Column, type Table } from "../tables/table.ts";
import { FRAMES, isLength, isTime, unitSymbol } from "../tables/units.ts";
import { COMPUTED } from "../tables/vocabulary.ts";
import { isPosition, type Assignment } from "./plan.ts";

/** An assignment in the making, beside what the file says of its column. */
export interface Proposal extends Header {
  group: string;
  assignment: Assignment;
}

const SAMPLED = 50;

function sampleOf({ cells }: Column): string[] {
  const sample: string[] = [];
  for (let row = 0; row < cells.length && sample.length < SAMPLED; row++) {
    if (!isMissing(cells[row])) sample.push(cells[row]);
  }
  return sample;
}

/** Our own export has the box's position too. */
const isBox = ({ tag, kind }: Header) => kind === "position" && tag === "box";

/** "Echo time" beside "Time", or "x model" beside "x": neither is another body's. */
function isSecondary({ kind, tag, label }: Header, all: Header[]): boolean {
  const others = all.filter((other) => other.label === label);
  if (kind !== "time")
    return COMPUTED.test(tag) && others.some((o) => o.kind === kind && !COMPUTED.test(o.tag));
  const plain = others.some((other) => other.kind === "time" && !other.tag);
  return plain && /\p{L}{3}/u.test(tag) && !others.some((o) => o.kind !== "time" && o.tag === tag);
}

/** Lengths whose names differ only by an x and a y, as "cx" and "cy" do, are axes of one body. */
function withAxis(header: Header, all: Header[]): Header {
  if (header.axis || header.kind !== "length") return header;
  const names = new Set(all.map(({ tag }) => tag));
  for (const { 0: letter, index } of header.tag.matchAll(/[xyz]/g)) {
    const spelled = (axis: string) =>
      header.tag.slice(0, index) + axis + header.tag.slice(index + 1);
    if (names.has(spelled("x")) && names.has(spelled("y")))
      return { ...header, kind: "position", axis: letter as Header["axis"], tag: spelled("") };
  }
  return header;
}

/** A "Δt" that always rises is the time since the start, and no step. */
function withElapsed(header: Header, numerals: Numeral[]): Header {
  const rises = numerals.every(({ value }, k) => k === 0 || value > numerals[k - 1].value);
  return header.kind === "step" && rises ? { ...header, kind: "duration" } : header;
}

/** A spare word is a unit, known or not, if all these columns share it or any has a unit. */
function fillUnits(fellows: Proposal[], stated = ""): void {
  const hasUnits = fellows.some(({ unit, spare }) => unit || isLength(spare) || isTime(spare));
  for (const { assignment, spare } of fellows) {
    const isUnit = hasUnits || fellows.every((each) => each.spare === spare);
    assignment.unit ??= (isUnit && spare) || unitSymbol(stated) || null;
  }
}

/** Gives each column its role and unit. Of the columns that could serve, the best named do. */
export function proposeRoles({ columns, lines, unit: stated }: Table, table: number): Proposal[] {
  const samples = columns.map(sampleOf);
  const numerals = samples.map((sample) => sample.flatMap((cell) => readNumeral(cell) ?? []));
  const written = columns.map(({ header, unit }, k) =>
    readHeader(header, numerals[k].find((each) => each.unit)?.unit ?? unit),
  );
  const headers = written.map((header, k) => withElapsed(withAxis(header, written), numerals[k]));
  const hasBalls = headers.some(({ tag }) => /^(ball|die):\d/.test(tag));
  const usable = headers.filter(
    (header, k) => numerals[k].length > 0 && !(hasBalls && isBox(header)),
  );
  const best = (kinds: Kind[]) => kinds.find((kind) => usable.some((each) => each.kind === kind));
  const timeKind = best(["time", "duration", "step", "frame"]);
  const positionKind = best(["position", "distance"]) ?? best(["height", "length"]);
  const firstTime = usable.find(({ kind }) => kind === timeKind);

  const proposals = headers.map((header, column) => {
    const { kind, axis, holds } = header;
    const name = columns[column].header ? quoted(columns[column].header) : `Column ${column + 1}`;
    const unit = kind === "frame" ? FRAMES : header.unit || null;
    const proposal = (role: Assignment["role"], why: string, assumed = false): Proposal => ({
      ...header,
      group: columns[column].group,
      assignment: {
        table,
        column,
        role,
        body: 0,
        run: "",
        unit,
        steps: kind === "step",
        why,
        assumed,
      },
    });
    const couldBePosition = ["position", "height", "distance", "length"].includes(kind);
    if (samples[column].length === 0)
      return proposal("skip", `${name} is empty, and was left out.`, couldBePosition);
    if (lines.length < 2) return proposal("skip", "The table has only one row.");
    if (hasBalls && isBox(header)) {
      const moves = new Set(columns[column].cells).size > 1;
      return proposal(
        "skip",
        moves
          ? "The box moves, but a bounce is measured as if off a fixed wall."
          : "It is the box.",
        moves,
      );
    }
    if (kind !== "other" && isSecondary(header, usable))
      return proposal("skip", `${name} was left out, for the plainer column beside it.`, true);
    if (kind === timeKind && numerals[column].length > 0) {
      if (kind === "step")
        return proposal("time", `${name} was added up, as the time since the row before.`, true);
      if (kind !== "duration")
        return proposal("time", kind === "time" ? "Its name says time." : "It counts frames.");
      if (header.tag === firstTime?.tag)
        return proposal("time", `${name} was taken for the time, by its unit alone.`, true);
    }
    if (!couldBePosition && !holds && !columns[column].header)
      return proposal("skip", "It has no name.");
    if (!couldBePosition)
      return proposal(
        "skip",
        holds ? `It holds ${holds}.` : "Its name is not that of a position or of the time.",
      );
    if (axis === "z") return proposal("skip", `${name} was left out: only x and y are used.`, true);
    if (kind !== positionKind && kind !== "height")
      return proposal("skip", `${name} was left out, as other columns name positions.`, true);
    const role = axis ?? "x";
    if (kind === "length")
      return proposal(role, `${name} was taken for a position, by its unit alone.`, true);
    if (/^die:\d/.test(header.tag))
      return proposal(role, "A die is measured as a point, without its spin.", true);
    return proposal(role, "Its name says position.");
  });
  fillUnits(
    proposals.filter(({ assignment }) => isPosition(assignment)),
    stated,
  );
  fillUnits(proposals.filter(({ assignment }) => assignment.role === "time"));
  return proposals;
}
