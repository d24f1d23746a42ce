import { useMemo } from "react";
import { useShallow } from "zustand/react/shallow";
import { presentName, shownName } from "../../../src/analysis/charts/pin-names.ts";
import { withoutMystery } from "../../../src/analysis/visibility/policy.ts";
import { otherRun } from "../../../src/features/compare/second-run.ts";
import type { Beside } from "../../../src/run/comparison.ts";
import { differences } from "../../../src/scene/differences.ts";
import { useLab } from "../../../src/store/store.ts";
import { Button } from "../../controls/Button.tsx";
import { announce, editScene } from "../../controls/Fields.tsx";
import { Menu, MenuItem } from "../../controls/Menu.tsx";

interface ChoiceProps {
  /** Names the menu for a screen reader. */
  label: string;
  /** What the button shows if no option is chosen. */
  otherwise?: string;
  options: { name: string; chosen: boolean; choose: () => void }[];
}

/** One of several, from a menu that shows the one chosen. */
export function Choice({ label, otherwise = "Choose…", options }: ChoiceProps) {
  const shown = options.find(({ chosen }) => chosen)?.name ?? otherwise;
  return (
    <Menu small label={<span className="compare-choice">{shown}</span>} name={`${label}: ${shown}`}>
      {options.map(({ name, chosen, choose }, index) => (
        <MenuItem key={index} checked={chosen} onSelect={choose}>
          {name}
        </MenuItem>
      ))}
    </Menu>
  );
}

/** Chooses the run on the second stage. */
export function BesideChoice() {
  const { mode, beside: shown } = useLab((lab) => lab.comparison);
  const sweepRuns = useLab((lab) => lab.compared.sweepRuns);
  const pins = useLab((lab) => lab.pins);
  const hiddenBall = useLab((lab) => lab.hiddenBall);
  const scene = useLab((lab) => lab.scene);
  const setComparison = useLab((lab) => lab.setComparison);
  const option = (name: string, beside: Beside | null) => ({
    name,
    chosen: JSON.stringify(beside) === JSON.stringify(shown),
    choose: () => setComparison({ beside }),
  });
  const options = [
    option("None", null),
    ...(mode === "twin" ? [option("Twin", { kind: "twin" })] : []),
    ...sweepRuns.map(({ name }, index) => option(name, { kind: "sweep", index })),
    ...pins.map((pin) =>
      option(shownName(pin, { scene, pins, hiddenBall }), { kind: "pin", id: pin.id }),
    ),
  ];
  return <Choice label="Second stage" options={options} />;
}

/** What sets the scene on the second stage apart from the present one. */
export function Differences() {
  const other = useLab(useShallow(otherRun));
  const here = useLab((lab) => lab.scene);
  const ownName = useLab(presentName);
  const there = other?.scene;
  const hiddenBall = useLab((lab) => lab.hiddenBall);
  const found = useMemo(
    () =>
      there &&
      differences(withoutMystery({ hiddenBall }, here), withoutMystery({ hiddenBall }, there)),
    [hiddenBall, here, there],
  );
  const caveat = hiddenBall !== null && " The hidden mass is not compared.";
  if (!other || !there || !found) return null;
  if (found.list.length === 0) {
    return (
      <p className="form-note form-line">
        The two scenes are the same. Change this one, such as by its restitution, to compare them.
        {caveat}
      </p>
    );
  }
  return (
    <div className="form-line">
      <table className="compare-table compare-differences" aria-label="What differs">
        <thead>
          <tr>
            <th scope="col">What differs</th>
            <th scope="col">{ownName}</th>
            <th scope="col">{other.name}</th>
          </tr>
        </thead>
        <tbody>
          {found.list.map((row) => (
            <tr key={row.what}>
              <th scope="row">{row.what}</th>
              <td>{row.here}</td>
              <td>{row.there}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {caveat && <p className="form-note">{caveat}</p>}
      {found.more && <p className="form-note">More differs than is listed here.</p>}
      {there.duration > here.duration && (
        <Button small onClick={() => announce(editScene({ duration: there.duration }))}>
          Make this run as long
        </Button>
      )}
    </div>
  );
}
