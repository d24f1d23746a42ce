import { isLocked } from "../../../src/assignment/locks.ts";
import { restitutionDial } from "../../../src/features/parameters/dials.ts";
import {
  canStick,
  sticks,
  withHitRestitution,
  withSticking,
} from "../../../src/scene/edits/bounces.ts";
import { useLab } from "../../../src/store/store.ts";
import { formatEntry } from "../../../src/text/readings.ts";
import { announce, Entry } from "../../controls/Fields.tsx";
import { Segmented } from "../../controls/Segmented.tsx";

const AT_ZERO = [
  { value: "slip", label: "Slip", title: "Balls that meet slide past each other" },
  { value: "stick", label: "Stick", title: "Balls that meet stay joined" },
] as const;

/** The restitution as a number to type, and at 0 whether balls slip or stick. */
export function Restitution() {
  const scene = useLab((lab) => lab.scene);
  const locked = useLab((lab) => isLocked(lab, "restitution"));
  const { editScene } = useLab.getState();
  const { name, value } = restitutionDial(scene);
  const way = sticks(scene) ? "stick" : "slip";
  return (
    <div className="restitution">
      {value === 0 && canStick(scene) && (
        <Segmented
          label="When balls meet"
          options={locked ? AT_ZERO.filter((option) => option.value === way) : AT_ZERO}
          value={way}
          onChange={(chosen) => announce(editScene((now) => withSticking(now, chosen === "stick")))}
        />
      )}
      <span>{name}</span>
      <Entry
        lock="restitution"
        label="Restitution"
        value={value}
        format={(shown) => formatEntry(shown, 1)}
        onCommit={(typed) => editScene((now) => withHitRestitution(now, typed))}
      />
    </div>
  );
}
