import { useMemo } from "react";
import { useShallow } from "zustand/react/shallow";
import { otherRun } from "../../../src/features/compare/other-run.ts";
import { differences } from "../../../src/scene/differences.ts";
import { useLab } from "../../../src/store/store.ts";
import { withoutMystery } from "../../../src/analysis/visibility/policy.ts";
import { Button } from "../../controls/Button.tsx";
import { announce, editScene } from "../../controls/Fields.tsx";

/** What sets the scene on the second stage apart from the present one. */
export function Differences() {
  const other = useLab(useShallow(otherRun));
  const here = useLab((lab) => lab.scene);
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
            <th scope="col">This run</th>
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
