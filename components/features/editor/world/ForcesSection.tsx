import { useMemo } from "react";
import {
  allBodies,
  bodiesAfterBalls,
  bodyCount,
  type BodyRef,
  BOX,
  idOf,
  isInner,
  refOf,
  bodyMass,
} from "../../../../src/scene/kinds/index.ts";
import { useLab } from "../../../../src/store/store.ts";
import { ForceFields } from "../ForceFields.tsx";

/** Beyond this many balls, only those that are selected or already forced have a row. */
const MOST_ROWS = 12;

export function ForcesSection() {
  const setup = useLab((lab) => lab.setup);
  const selected = useLab((lab) => lab.selected);
  const free = useLab((lab) => lab.scene.box?.mass !== undefined);
  const few = bodyCount(setup) <= MOST_ROWS;

  const listed = useMemo((): BodyRef[] => {
    if (few) return allBodies(setup);
    const ids = [
      ...selected.filter(isInner).map((body) => idOf(setup, body)),
      ...setup.ballForces.keys(),
    ];
    const balls = [...new Set(ids)].filter((id) => id < setup.radii.length).slice(0, MOST_ROWS);
    return [...bodiesAfterBalls(setup), ...balls.map((id) => refOf(setup, id))];
  }, [few, setup, selected]);

  const bodies = listed.filter((body) => bodyMass(setup, body) < Infinity);

  return (
    <>
      {(free || bodies.length > 0) && <ForceFields bodies={free ? [BOX, ...bodies] : bodies} />}
      {!few && <p className="form-note">Select a ball to give it a force.</p>}
      {setup.box && !free && <p className="form-note">To push the box, make it Free under Box.</p>}
    </>
  );
}
