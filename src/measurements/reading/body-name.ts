import { readHeader } from "./header.ts";
import type { RunLayout } from "./plan/layout.ts";
import type { Table } from "./table.ts";

/** Its name in the file, or else "Body 2". */
export function bodyName(tables: Table[], { series, bodies }: RunLayout, body: number): string {
  const nameOf = (wanted: number) => {
    const { table, column } = series.find(({ position }) => position.body === wanted)!.position;
    const { header, group } = tables[table].columns[column];
    const { tag, label } = readHeader(header);
    return [group, /\p{L}{2}/u.test(tag) ? tag : "", label, tables[table].name];
  };
  const names = bodies.map(nameOf);
  const telling = [0, 1, 2, 3].find((k) => {
    const distinct = new Set(names.map((each) => each[k]).filter(Boolean));
    return distinct.size === bodies.length && (bodies.length > 1 || k < 2);
  });
  const index = bodies.indexOf(body);
  return telling === undefined ? `Body ${index + 1}` : names[index][telling];
}
