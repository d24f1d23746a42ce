import { type Assignment, type Lock, lockedValue } from "../assignment/assignment.ts";
import { LAB, type ReferenceFrame } from "../frames/frame.ts";
import { DEFAULT_COMPARISON, type Comparison } from "../run/comparison.ts";
import { renumbered, type Shift } from "../scene/edits/renumbering.ts";
import { bodyLabel, INNER_KINDS, type ItemRef } from "../scene/kinds/index.ts";
import type { Drafts } from "./document.ts";
import type { Lab } from "./store.ts";

/** All that names a body by its number from outside the scene. */
export type References = Pick<
  Lab,
  "referenceFrame" | "selected" | "studied" | "comparison" | "assignmentDraft" | "drafts"
>;

export function referencesOf(lab: References): References {
  const { referenceFrame, selected, studied, comparison, assignmentDraft, drafts } = lab;
  return { referenceFrame, selected, studied, comparison, assignmentDraft, drafts };
}

function bodyAfter<Ref extends ItemRef>(body: Ref, shifts: Shift[]): Ref | null {
  const index = renumbered(body, shifts);
  if (index === null) return null;
  return index === body.index || body.kind === "box" ? body : { ...body, index };
}

/** A ball's frame stays with its ball, and becomes the lab's if the ball goes. */
function frameAfter(frame: ReferenceFrame, shifts: Shift[]): ReferenceFrame {
  if (frame.kind !== "ball") return frame;
  const index = renumbered(frame, shifts);
  if (index === null) return LAB;
  return index === frame.index ? frame : { kind: "ball", index };
}

function comparisonAfter(comparison: Comparison, shifts: Shift[]): Comparison {
  const { sweep, mode } = comparison;
  if (!("body" in sweep.parameter)) return comparison;
  const body = bodyAfter(sweep.parameter.body, shifts);
  if (body === sweep.parameter.body) return comparison;
  if (body) return { ...comparison, sweep: { ...sweep, parameter: { ...sweep.parameter, body } } };
  const stopped = mode === "sweep" && { mode: DEFAULT_COMPARISON.mode, beside: null };
  return { ...comparison, sweep: DEFAULT_COMPARISON.sweep, ...stopped };
}

function assignmentAfter(assignment: Assignment, shifts: Shift[]): Assignment {
  const locks = assignment.locks.flatMap((lock): Lock[] => {
    const locked = lockedValue(lock);
    if (!locked) return [lock];
    const body = bodyAfter(locked.body, shifts);
    return body ? [`${body.kind}.${body.index}.${locked.value}`] : [];
  });
  const { mystery } = assignment;
  const ball = mystery && renumbered({ kind: "ball", index: mystery.ball }, shifts);
  return { ...assignment, locks, mystery: mystery && ball !== null ? { ...mystery, ball } : null };
}

/** A draft that belongs to one body has the body's label in its name: "Ball 2 force x". */
function draftsAfter(drafts: Drafts, shifts: Shift[]): Drafts {
  const entries = Object.entries(drafts).flatMap(([name, draft]) => {
    const [label, number] = /\b[A-Z][a-z]+ (\d+)/.exec(name) ?? [""];
    const index = Number(number) - 1;
    const kind = INNER_KINDS.find((other) => bodyLabel({ kind: other, index }) === label);
    if (!kind) return [[name, draft] as const];
    const body = bodyAfter({ kind, index }, shifts);
    return body ? [[name.replace(label, bodyLabel(body)), draft] as const] : [];
  });
  return Object.fromEntries(entries);
}

/** Each reference follows its body to its new number, and is dropped if the body is gone. */
export function referencesAfter(before: References, shifts: Shift[]): References {
  if (shifts.length === 0) return referencesOf(before);
  return {
    referenceFrame: frameAfter(before.referenceFrame, shifts),
    selected: before.selected.flatMap((body) => bodyAfter(body, shifts) ?? []),
    studied: before.studied && bodyAfter(before.studied, shifts),
    comparison: comparisonAfter(before.comparison, shifts),
    assignmentDraft: before.assignmentDraft && assignmentAfter(before.assignmentDraft, shifts),
    drafts: draftsAfter(before.drafts, shifts),
  };
}

/**
 * The references after a change is undone. One that the change made, and that is still as the
 * change left it, goes back to what it was. One that the user has chosen since follows its body.
 */
export function referencesUndone(
  now: References,
  change: { before: References; after: References },
  shiftsBack: Shift[],
): References {
  const followed = referencesAfter(now, shiftsBack);
  function undone<Key extends keyof References>(key: Key): References[Key] {
    const untouched = JSON.stringify(now[key]) === JSON.stringify(change.after[key]);
    return untouched ? change.before[key] : followed[key];
  }
  return {
    referenceFrame: undone("referenceFrame"),
    selected: followed.selected,
    studied: followed.studied,
    comparison: undone("comparison"),
    assignmentDraft: undone("assignmentDraft"),
    drafts: undone("drafts"),
  };
}
