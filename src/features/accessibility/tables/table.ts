import { formatValue } from "../../../text/quantities.ts";

/** A chart in rows. The first cell of a row is its heading. */
export interface Table {
  title: string;
  /** Each with its unit. */
  columns: string[];
  /** The columns, by place, that hold words rather than numbers. */
  wordy?: number[];
  rows: string[][];
  notes: string[];
  /** The time that the playhead must reach for the table to be whole, if it has yet to. */
  wholeAt?: number;
}

/** For a line that has ended, or that the playhead has yet to reach. */
export const NO_VALUE = "";

export const fourFigures = (value: number) => formatValue(value, Math.abs(value) || 1, 1);
