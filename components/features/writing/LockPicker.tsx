import { BODY_VALUES, SCENE_LOCKS, type Lock } from "../../../src/assignment/assignment.ts";
import { lockName, lockOn, locksOf } from "../../../src/assignment/locks.ts";
import { termsOf } from "../../../src/features/lessons/format/read-lesson.ts";
import { allLocks, MOST_LISTED, offeredBodies } from "../../../src/features/writing/steps.ts";
import { bodyLabel, INNER_KINDS, listedBodies, itemKey } from "../../../src/scene/kinds/index.ts";
import { Button } from "../../controls/Button.tsx";
import { patchStep, type StepProps } from "./fields.tsx";

const SCENE_LABELS = {
  restitution: "Restitution",
  gravity: "Gravity",
  bodies: "Adding and removing bodies",
  world: "Box, forces and the rest of the world",
};

export function LockPicker({ step }: StepProps) {
  const { scene } = step;
  const value = termsOf(step);
  const bodies = offeredBodies(scene);
  const set = (locks: Lock[]) => patchStep({ locks });
  const held = locksOf(value);
  function box(lock: Lock, label?: string) {
    const others = value.locks.filter((other) => other !== lock);
    const implied = held.includes(lock) && locksOf({ ...value, locks: others }).includes(lock);
    return (
      <input
        type="checkbox"
        aria-label={label}
        title={implied ? "Your other choices need this lock" : undefined}
        checked={held.includes(lock)}
        disabled={implied}
        onChange={({ target }) => set(target.checked ? [...others, lock] : others)}
      />
    );
  }
  return (
    <fieldset>
      <legend>Lock</legend>
      <div className="writing-row">
        <Button small onClick={() => set(allLocks(scene))}>
          Lock everything
        </Button>
        <Button small onClick={() => set([])}>
          Lock nothing
        </Button>
      </div>
      {bodies.length > 0 && (
        <table className="lock-table" aria-label="Locks on bodies">
          <thead>
            <tr>
              <td />
              {BODY_VALUES.map((what) => (
                <th key={what} scope="col">
                  {what}
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {bodies.map((body) => (
              <tr key={itemKey(body)}>
                <th scope="row">{bodyLabel(body, scene)}</th>
                {BODY_VALUES.map((what) => lockOn(body, what)).map((lock) => (
                  <td key={lock}>
                    <label>{box(lock, `Lock ${lockName(lock, scene)}`)}</label>
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      )}
      {bodies.length < listedBodies(scene, INNER_KINDS).length && (
        <p className="form-note">Only the first {MOST_LISTED} of each kind can be locked.</p>
      )}
      <div className="writing-row">
        {SCENE_LOCKS.map((lock) => (
          <label key={lock}>
            {box(lock)} {SCENE_LABELS[lock]}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
