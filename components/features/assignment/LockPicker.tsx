import {
  BODY_VALUES,
  SCENE_LOCKS,
  type Assignment,
  type Lock,
} from "../../../src/assignment/assignment.ts";
import { lockName, lockOn, locksOf } from "../../../src/assignment/locks.ts";
import { bodyLabel, INNER_KINDS, listedBodies, itemKey } from "../../../src/scene/kinds/index.ts";
import { useLab } from "../../../src/store/store.ts";
import { Button } from "../../controls/Button.tsx";

/** Of each kind. */
export const MOST_LISTED = 24;

const SCENE_LABELS = {
  restitution: "Restitution",
  gravity: "Gravity",
  bodies: "Adding and removing bodies",
  world: "Box, forces and the rest of the world",
};

export interface FormProps {
  value: Assignment;
  onChange: (assignment: Assignment) => void;
}

export function LockPicker({ value, onChange }: FormProps) {
  const scene = useLab((lab) => lab.scene);
  const listed = listedBodies(scene, INNER_KINDS).map(([body]) => body);
  const bodies = listed.filter(({ index }) => index < MOST_LISTED);
  const all = [
    ...SCENE_LOCKS,
    ...bodies.flatMap((body) => BODY_VALUES.map((what) => lockOn(body, what))),
  ];
  const set = (locks: Lock[]) => onChange({ ...value, locks });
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
      <div className="assignment-row">
        <Button small onClick={() => set(all)}>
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
      {bodies.length < listed.length && (
        <p className="form-note">Only the first {MOST_LISTED} of each kind can be locked.</p>
      )}
      <div className="assignment-row">
        {SCENE_LOCKS.map((lock) => (
          <label key={lock}>
            {box(lock)} {SCENE_LABELS[lock]}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
