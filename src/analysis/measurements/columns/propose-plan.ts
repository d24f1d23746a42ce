import { groupBy, type Table } from "../tables/table.ts";
import { BODY, folded, RUN } from "../tables/vocabulary.ts";
import { inNumberOrder, isPosition, timeBeside, withJoined, type Plan } from "./plan.ts";
import { proposeRoles, type Proposal } from "./roles.ts";

const isRunLabel = (label: string) => RUN.test(folded(label));
const isBodyLabel = (label: string): boolean => BODY.test(folded(label)) && !isRunLabel(label);

/** Two bodies, each with a time column of its own: t1, x1, t2, x2. */
function areBodies(times: Proposal[]): boolean {
  if (times.length !== 2 || times.some(({ label, group }) => isRunLabel(label || group)))
    return false;
  const [first, second] = times;
  return (
    times.every(({ label, group }) => isBodyLabel(label || group)) ||
    (first.tag !== second.tag && !first.label && !second.label)
  );
}

/** Sorts a table's columns into runs. `unique` gives a name that no other run has. */
function assignRuns(proposals: Proposal[], title: string, unique: (name: string) => string): void {
  const times = proposals.filter(({ assignment }) => assignment.role === "time");
  const positions = proposals.filter(({ assignment }) => isPosition(assignment));
  const names = new Map<unknown, string>();
  const put = ({ assignment }: Proposal, key: unknown, name: string) => {
    if (!names.has(key)) names.set(key, unique(name || title));
    assignment.run = names.get(key)!;
  };
  const labelOf = ({ label, group }: Proposal) => label || group;
  const timesLead = times[0]?.assignment.column < positions[0]?.assignment.column;
  const beside = ({ assignment }: Proposal, among: Proposal[]) =>
    timeBeside(among, (time) => time.assignment.column, assignment.column, timesLead);

  if (times.length <= 1 || areBodies(times)) {
    const shared =
      times.length === 1 && positions.every(({ label }) => label === times[0].label)
        ? times[0].label
        : "";
    for (const proposal of positions) {
      const run = isRunLabel(labelOf(proposal)) ? labelOf(proposal) : shared;
      put(proposal, run, run);
    }
    const used = new Set(
      times.length === 2 ? positions.map((proposal) => beside(proposal, times)) : [],
    );
    for (const { assignment } of used) {
      const why =
        used.size === 2
          ? "The two time columns were taken for two bodies in one run."
          : `Of the two time columns, column ${assignment.column + 1} was used.`;
      Object.assign(assignment, { why, assumed: true });
    }
  } else {
    for (const proposal of positions) {
      const namesakes = times.filter(({ label }) => label === proposal.label);
      const time = beside(proposal, namesakes.length > 0 ? namesakes : times);
      // Two sensors in one labelled run may each bring a time column.
      const key = proposal.label && namesakes.length > 0 ? proposal.label : time;
      put(proposal, key, labelOf(proposal) || labelOf(time));
      for (const each of key === time ? [time] : namesakes)
        each.assignment.run = proposal.assignment.run;
      if (labelOf(proposal) || labelOf(time)) continue;
      Object.assign(time.assignment, {
        why: "Each time column was taken to start a run of its own.",
        assumed: true,
      });
    }
    for (const { assignment } of times.filter((time) => !time.assignment.run)) {
      Object.assign(assignment, {
        role: "skip",
        why: "No position goes with this time.",
        assumed: false,
      });
    }
  }
  // A column that is left out starts in its neighbours' run, should the user want it after all.
  let run = positions[0]?.assignment.run ?? unique(title);
  for (const { assignment, label } of proposals) run = assignment.run ||= names.get(label) ?? run;
}

/** Vernier's carts are Y and G for yellow and green, so "Position Y" is an axis only beside an x. */
function readYAsColour(positions: Proposal[]): void {
  if (positions.length < 2 || positions.some(({ axis }) => axis === "x")) return;
  for (const proposal of positions.filter(({ worded, axis }) => worded && axis === "y")) {
    proposal.assignment.role = "x";
    proposal.tag = `y ${proposal.tag}`.trim();
  }
}

/** Pairs the x and y columns of one run into bodies, and numbers those. */
function assignBodies(positions: Proposal[]): void {
  readYAsColour(positions);
  const bodies: { key: string; members: Proposal[] }[] = [];
  for (const proposal of positions) {
    const key = `${proposal.label} ${proposal.tag}`;
    const { role, table } = proposal.assignment;
    const open = bodies.findLast((body) => body.key === key);
    const fits = open?.members.every(
      ({ assignment }) => assignment.role !== role && assignment.table === table,
    );
    if (open && fits) open.members.push(proposal);
    else bodies.push({ key, members: [proposal] });
    if (!open || fits || proposal.group || open.members[0].assignment.table !== table) continue;
    Object.assign(proposal.assignment, {
      why: "A repeated column name was taken for another body.",
      assumed: true,
    });
  }
  inNumberOrder(bodies, ({ key }) => key).forEach(({ members }, body) => {
    for (const { assignment } of members) assignment.body = body;
  });
}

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

function numberBodies(proposals: Proposal[]): void {
  const positions = proposals.filter(({ assignment }) => isPosition(assignment));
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
  const proposals = tables.flatMap((table, index) => {
    const own = proposeRoles(table, index);
    assignRuns(own, table.name, unique);
    return own;
  });
  numberBodies(proposals);
  const columns = proposals.map(({ assignment }) => assignment);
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
