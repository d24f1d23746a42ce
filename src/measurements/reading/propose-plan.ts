import { isPosition, type Plan } from "./plan.ts";
import { assignBodies } from "./plan/bodies.ts";
import { groupBy } from "./plan/layout.ts";
import { draftRoles, type Draft } from "./plan/roles.ts";
import { assignRuns, isBodyLabel } from "./plan/runs.ts";
import type { Table } from "./table.ts";
import { quoted } from "./wording.ts";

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

/** Tracker's tables for "mass A" and "mass B", pasted one below the other. */
function joinBodies(tables: Table[], drafts: Draft[]): void {
  const runs = new Set(drafts.map(({ assignment }) => assignment.run));
  const [first, second] = tables.map(({ name }) => name);
  const lone = drafts.every(({ assignment }) => assignment.body === 0);
  if (tables.length !== 2 || runs.size !== 2 || !lone || first === second) return;
  if (!isBodyLabel(first) || !isBodyLabel(second) || !/[ _][ab12]$/i.test(second)) return;
  const why = `The tables ${quoted(first)} and ${quoted(second)} were taken for two bodies in one run.`;
  for (const { assignment } of drafts) {
    Object.assign(assignment, { run: "Run 1", body: assignment.table });
    if (assignment.role === "time") Object.assign(assignment, { why, assumed: true });
  }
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
  joinBodies(tables, drafts);
  return { columns: drafts.map(({ assignment }) => assignment), rate: null, decimalMark: null };
}
