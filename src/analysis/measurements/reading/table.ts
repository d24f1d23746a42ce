export interface Column {
  /** Its name in the file, or "". */
  header: string;
  /** What stands over it in a row above the header, such as a track's name. */
  group: string;
  /** From a row of units. */
  unit: string;
  /** As written, one a row; "" where there is none. */
  cells: string[];
  /** In kg, where the file gives the mass of this column's body. */
  mass?: number;
}

/** A block of rows as the file has them, before any column is given a meaning. */
export interface Table {
  /** Its title, data set or sheet, or "". */
  name: string;
  columns: Column[];
  /** Where each row is in the file, counted from 1. */
  lines: number[];
  /** Tables with the same number here were one, which had a row for each body at each time. */
  origin?: number;
  /** Rows or frames a second, where a line above the table gives them. */
  rate?: number;
  /** For positions that have none, where a line above the table gives it. */
  unit?: string;
  /** Whether the format rules out a point between thousands. */
  pointIsDecimal: boolean;
  /** What was assumed or left out in reading it. */
  notes: string[];
}
