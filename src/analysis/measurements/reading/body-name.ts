import { readHeader } from "./header.ts";
import type { RunLayout } from "./plan/layout.ts";
import type { Table } from "./table.ts";

/** Its name in the file, or else "Body 2". */
export function bodyName(tables: Table[], { series, bodies }: RunLayout, body: number): string {
  const nameOf = (wanted: number) => {
    const { table, column } = series.find(({ position }) => position.body === wanted)!.position;
    const { header, group } = tables[table].columns[column];
    const { kind, tag, label } = readHeader(header);
    // All of an unknown name is its tag, which for a lone body names the quantity.
    const isName = /\p{L}{2}/u.test(tag) && (kind !== "length" || bodies.length > 1);
    const lettered = /^[a-z]$/.test(tag) ? `Body ${tag.toUpperCase()}` : "";
    return [group, isName ? tag : "", label, tables[table].name, lettered];
  };
  const names = bodies.map(nameOf);
  const telling = [0, 1, 2, 3, 4].find((k) => {
    const distinct = new Set(names.map((each) => each[k]).filter(Boolean));
    return distinct.size === bodies.length && (bodies.length > 1 || k < 2);
  });
  const index = bodies.indexOf(body);
  return telling === undefined ? `Body ${index + 1}` : names[index][telling];
}
