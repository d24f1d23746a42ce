import { inNumberOrder } from "./layout.ts";
import type { Draft } from "./roles.ts";

/** Vernier's carts are Y and G for yellow and green, so "Position Y" is an axis only beside an x. */
function mendColours(positions: Draft[]): void {
  if (positions.length < 2 || positions.some(({ axis }) => axis === "x")) return;
  for (const draft of positions.filter(({ worded, axis }) => worded && axis === "y")) {
    draft.assignment.role = "x";
    draft.tag = `y ${draft.tag}`.trim();
  }
}

/** Pairs the x and y columns of one run into bodies, and numbers those. */
export function assignBodies(positions: Draft[]): void {
  mendColours(positions);
  const bodies: { key: string; members: Draft[] }[] = [];
  for (const draft of positions) {
    const key = `${draft.label} ${draft.tag}`;
    const { role, table } = draft.assignment;
    const open = bodies.findLast((body) => body.key === key);
    const fits = open?.members.every(
      ({ assignment }) => assignment.role !== role && assignment.table === table,
    );
    if (open && fits) open.members.push(draft);
    else bodies.push({ key, members: [draft] });
    if (!open || fits || draft.group || open.members[0].assignment.table !== table) continue;
    Object.assign(draft.assignment, {
      why: "A repeated column name was taken for another body.",
      assumed: true,
    });
  }
  inNumberOrder(bodies, ({ key }) => key).forEach(({ members }, body) => {
    for (const { assignment } of members) assignment.body = body;
  });
}
