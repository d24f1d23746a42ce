import { isPosition } from "../plan.ts";
import { BODY, folded, RUN } from "../vocabulary.ts";
import type { Draft } from "./roles.ts";

const isRunLabel = (label: string) => RUN.test(folded(label));
export const isBodyLabel = (label: string): boolean =>
  BODY.test(folded(label)) && !isRunLabel(label);

/** The time column that a position is listed with: to its left, unless times come last. */
export function timeBeside<Time>(
  times: Time[],
  columnOf: (time: Time) => number,
  column: number,
  timesLead: boolean,
): Time {
  const found = timesLead
    ? times.findLast((time) => columnOf(time) < column)
    : times.find((time) => columnOf(time) > column);
  return found ?? times.at(timesLead ? 0 : -1)!;
}

/** Two bodies, each with a time column of its own: t1, x1, t2, x2. */
function areBodies(times: Draft[]): boolean {
  if (times.length !== 2 || times.some(({ label, group }) => isRunLabel(label || group)))
    return false;
  const [first, second] = times;
  return (
    times.every(({ label, group }) => isBodyLabel(label || group)) ||
    (first.tag !== second.tag && !first.label && !second.label)
  );
}

/** Sorts a table's columns into runs. `unique` gives a name that no other run has. */
export function assignRuns(drafts: Draft[], title: string, unique: (name: string) => string): void {
  const times = drafts.filter(({ assignment }) => assignment.role === "time");
  const positions = drafts.filter(({ assignment }) => isPosition(assignment));
  const names = new Map<unknown, string>();
  const put = ({ assignment }: Draft, key: unknown, name: string) => {
    if (!names.has(key)) names.set(key, unique(name || title));
    assignment.run = names.get(key)!;
  };
  const labelOf = ({ label, group }: Draft) => label || group;
  const timesLead = times[0]?.assignment.column < positions[0]?.assignment.column;
  const beside = ({ assignment }: Draft, among: Draft[]) =>
    timeBeside(among, (time) => time.assignment.column, assignment.column, timesLead);

  if (times.length <= 1 || areBodies(times)) {
    const shared =
      times.length === 1 && positions.every(({ label }) => label === times[0].label)
        ? times[0].label
        : "";
    for (const draft of positions) {
      const run = isRunLabel(labelOf(draft)) ? labelOf(draft) : shared;
      put(draft, run, run);
    }
    const used = new Set(times.length === 2 ? positions.map((draft) => beside(draft, times)) : []);
    for (const { assignment } of used) {
      const why =
        used.size === 2
          ? "The two time columns were taken for two bodies in one run."
          : `Of the two time columns, column ${assignment.column + 1} was used.`;
      Object.assign(assignment, { why, assumed: true });
    }
  } else {
    for (const draft of positions) {
      const namesakes = times.filter(({ label }) => label === draft.label);
      const time = beside(draft, namesakes.length > 0 ? namesakes : times);
      // Two sensors in one labelled run may each bring a time column.
      const key = draft.label && namesakes.length > 0 ? draft.label : time;
      put(draft, key, labelOf(draft) || labelOf(time));
      for (const each of key === time ? [time] : namesakes)
        each.assignment.run = draft.assignment.run;
      if (labelOf(draft) || labelOf(time)) continue;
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
  for (const { assignment, label } of drafts) run = assignment.run ||= names.get(label) ?? run;
}
