/** Why a measurement cannot be read, in words for the user. */
export class ReadingError extends Error {
  override name = "ReadingError";
}

export const MOST_BYTES = 50 * 1024 * 1024;
export const MOST_ROWS = 1_000_000;
export const MOST_COLUMNS = 2000;
/** Titles and headers do not count towards the rows. */
export const MOST_LINES = MOST_ROWS + 1000;
/** What a text file of the largest size can hold. A sparse sheet could claim far more. */
export const MOST_CELLS = MOST_BYTES / 2;

export function checkSize(bytes: number, subject = "The file"): void {
  if (bytes > MOST_BYTES) throw new ReadingError(`${subject} is larger than the limit of 50 MB.`);
}

export function checkTables(count: number): void {
  if (count > 500) throw new ReadingError("The file has more than the limit of 500 tables.");
}

export function refuseRows(): never {
  throw new ReadingError("The file has more than the limit of a million rows.");
}

export function checkShape(rows: number, columns: number): void {
  if (rows > MOST_LINES) refuseRows();
  if (columns > MOST_COLUMNS) {
    throw new ReadingError("The file has more than the limit of 2,000 columns.");
  }
  if (rows * columns > MOST_CELLS) {
    throw new ReadingError("The file has more than the limit of 26 million cells.");
  }
}
