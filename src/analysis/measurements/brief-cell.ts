/** Five decimals or more, so the mark cannot be one between thousands. */
const LONG = /^[-−]?\d{1,3}([.,])\d{5,}(e[-−+]?\d{1,2})?$/i;

/** A long number to four figures, with its own decimal mark. Any other cell stays as it is. */
export function briefCell(cell: string): string {
  const mark = LONG.exec(cell)?.[1];
  if (!mark) return cell;
  const value = Number(cell.replaceAll("−", "-").replace(",", "."));
  return String(Number(value.toPrecision(4))).replace(".", mark);
}
