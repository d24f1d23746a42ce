import { isPosition, withJoined, type Plan } from "./plan.ts";
import { assignBodies } from "./plan/bodies.ts";
import { groupBy, inNumberOrder } from "./plan/layout.ts";
import { draftRoles, type Draft } from "./plan/roles.ts";
import { assignRuns, isBodyLabel } from "./plan/runs.ts";
import type { Table } from "./table.ts";

function nameGiver(): (name: string) => string {
  const taken = new Set<string>();
  return (wanted) => {
    let name = wanted || "Run 1";
    for (let count = 2; taken.has(name); count++)
      name = wanted ? `${wanted} (${count})` : `Run ${count}`;
    taken.add(name);
    return name;
  };
}

function numberBodies(drafts: Draft[]): void {
  const positions = drafts.filter(({ assignment }) => isPosition(assignment));
  for (const run of groupBy(positions, ({ assignment }) => assignment.run).values())
    assignBodies(run);
}

/** The tables that each hold one body of the same run. */
function bodyTables(tables: Table[]): Table[][] {
  const split = tables.filter(({ origin }) => origin !== undefined);
  if (split.length > 0) return [...groupBy(split, ({ origin }) => origin).values()];
  // Tracker's "mass A" and "mass B", or sheets and files that are named so.
  const isBody = ({ name }: Table) => isBodyLabel(name) && /[ _-][ab]$|\D[12]$/i.test(name);
  const arePair = tables.length === 2 && tables.every(isBody) && tables[0].name !== tables[1].name;
  return arePair ? [tables] : [];
}

/** What each column seems to be. `questionsAbout` tells what is still open. */
export function proposePlan(tables: Table[]): Plan {
  const unique = nameGiver();
  const drafts = tables.flatMap((table, index) => {
    const own = draftRoles(table, index);
    assignRuns(own, table.name, unique);
    return own;
  });
  numberBodies(drafts);
  const columns = drafts.map(({ assignment }) => assignment);
  let plan: Plan = { columns, rate: null, decimalMark: null };
  for (const group of bodyTables(tables)) {
    const own = columns.filter(({ table }) => group.includes(tables[table]));
    const runs = [...new Set(own.map(({ run }) => run))];
    if (runs.length === group.length && own.every(({ body }) => body === 0))
      plan = withJoined(
        plan,
        inNumberOrder(runs, (run) => run),
        unique(""),
      );
  }
  return plan;
}
