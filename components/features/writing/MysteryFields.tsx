import { changeStep } from "../../../src/features/writing/editor.ts";
import { giveaways } from "../../../src/features/writing/hidden-mass.ts";
import { offeredBodies, withHiddenBall } from "../../../src/features/writing/steps.ts";
import { bodyLabel } from "../../../src/scene/kinds/index.ts";
import { useLab } from "../../../src/store/store.ts";
import { Choice, type StepProps } from "./fields.tsx";

export function MysteryFields({ step }: StepProps) {
  const { scene, hiddenBall } = step;
  const balls = offeredBodies(scene, ["ball"]).map(
    (ball) => [String(ball.index), bodyLabel(ball, scene)] as const,
  );
  const steps = useLab((lab) => lab.writing?.lesson.steps);
  return (
    <>
      <div className="writing-row">
        Hide the mass of
        <Choice
          name="Hide the mass of"
          value={String(hiddenBall ?? "")}
          options={[["", "No ball"], ...balls]}
          onChange={(ball) => changeStep((now) => withHiddenBall(now, ball ? Number(ball) : null))}
        />
      </div>
      <div role="status">
        {giveaways(step, steps ?? []).map((warning) => (
          <p key={warning} className="writing-warning">
            {warning}
          </p>
        ))}
      </div>
      {hiddenBall !== null && (
        <p className="form-note">
          A scene’s or a pin’s name that may tell the mass is replaced. What you hand out holds the
          mass, and can be unpacked by hand: use it for practice, not for a test.
        </p>
      )}
    </>
  );
}
