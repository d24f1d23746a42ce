import { isMissing, provenMark, readNumeral, type DecimalMark } from "../tables/cells.ts";
import { counted, quoted, ReadingError, type Table } from "../tables/table.ts";
import { factorOf } from "../tables/units.ts";
import { columnName, type Assignment, type Plan } from "./plan.ts";

/** Of a column's filled cells. With more that are not numbers, it is no column of numbers. */
const MOST_UNREADABLE = 0.25;
/** In SI units. Beyond this a value is a fault, and its square would swamp every sum. */
const LARGEST = 1e15;

/** The user's choice, else what the column's other numbers show, else what the table's do. */
export function decimalMarkOf(
  tables: Table[],
  plan: Plan,
  { table, column }: Assignment,
): DecimalMark | null {
  const { columns, pointIsDecimal } = tables[table];
  const own = plan.decimalMark ?? provenMark(columns[column].cells);
  if (own) return own;
  if (pointIsDecimal && !columns[column].cells.some((cell) => cell.includes(","))) return ".";
  return provenMark(columns.flatMap(({ cells }) => cells.slice(0, 20)));
}

/** A column in SI units, NaN where it has no number. What is passed over goes in `notes`. */
export function valuesOf(
  tables: Table[],
  plan: Plan,
  assignment: Assignment,
  unit: string,
  notes: string[],
): Float64Array {
  const { lines, columns } = tables[assignment.table];
  const { cells } = columns[assignment.column];
  const dimension = assignment.role === "time" ? "time" : "length";
  const factor = factorOf(unit, dimension) ?? 1;
  const mark = decimalMarkOf(tables, plan, assignment);
  const name = columnName(tables, assignment);
  const proven = plan.decimalMark && provenMark(cells);
  if (proven && proven !== mark)
    throw new ReadingError(`The decimal mark in ${name} is "${proven}", and cannot be "${mark}".`);
  const values = new Float64Array(cells.length).fill(NaN);
  const unreadable: number[] = [];
  let [read, grouped] = [0, -1];
  for (let row = 0; row < cells.length; row++) {
    const numeral = readNumeral(cells[row]);
    if (!numeral && isMissing(cells[row])) continue;
    const thousands = numeral?.ambiguous && numeral.mark !== mark;
    if (thousands && grouped < 0) grouped = row;
    const scale = numeral?.unit ? (factorOf(numeral.unit, dimension) ?? NaN) : factor;
    const value = numeral
      ? (thousands ? Math.round(1000 * numeral.value) : numeral.value) * scale
      : NaN;
    if (Math.abs(value) < LARGEST) {
      values[row] = value;
      read++;
    } else {
      unreadable.push(row);
    }
  }
  const cellAt = (row: number) => `${quoted(cells[row])} on line ${lines[row]}`;
  if (grouped >= 0)
    notes.push(`In ${name}, the mark in ${cellAt(grouped)} was taken to separate thousands.`);
  if (unreadable.length > 0) {
    const fault = `In ${name}, ${counted(unreadable.length, "cell")} could not be read as a ${dimension}`;
    const example = `${unreadable.length > 1 ? "the first is " : ""}${cellAt(unreadable[0])}`;
    if (unreadable.length > MOST_UNREADABLE * (read + unreadable.length))
      throw new ReadingError(`${fault}: ${example}.`);
    notes.push(`${fault} and ${unreadable.length > 1 ? "were" : "was"} left out: ${example}.`);
  }
  return values;
}
