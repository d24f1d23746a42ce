import { useMemo } from "react";
import { locksEverything } from "../../../src/assignment/locks.ts";
import { describeLocks, describeNoise } from "../../../src/features/lessons/terms-in-words.ts";
import { withUnit } from "../../../src/features/lessons/format/findings.ts";
import { numbersToTell } from "../../../src/features/lessons/format/own-numbers.ts";
import { bodyLabel } from "../../../src/scene/kinds/index.ts";
import type { Step } from "../../../src/store/lesson-plan.ts";
import { useLab } from "../../../src/store/store.ts";
import { Padlock } from "../../controls/Locked.tsx";

/** A student's own numbers, and what the step withholds. */
export function Terms({ step }: { step: Step }) {
  const assignment = useLab((lab) => lab.assignment);
  const scene = useLab((lab) => lab.scene);
  const isNamed = useLab((lab) => Boolean(lab.lesson?.answers));
  const own = useMemo(() => (isNamed ? numbersToTell(step) : []), [isNamed, step]);
  const isKeptBack = useLab(({ lesson }) => lesson?.plan.steps[lesson.step].hiddenBall === null);
  if (!assignment) return null;
  const { mystery, noise } = assignment;
  const frozen = locksEverything(assignment, scene);
  const locks = frozen ? "the whole set-up" : describeLocks(assignment, scene);
  const errors = noise && describeNoise(noise);
  if (!mystery && !errors && !locks && own.length === 0) return null;
  return (
    <ul className="lesson-terms" data-frozen={frozen}>
      {own.length > 0 && (
        <li>
          <b>Your numbers:</b>{" "}
          {own.map(({ name, value, unit }) => `${name}, ${withUnit(value, unit)}`).join("; ")}
        </li>
      )}
      {mystery && (
        <li>
          <b>? Hidden:</b> {bodyLabel({ kind: "ball", index: mystery.ball }, scene)}’s mass
          {isKeptBack && ", until you have found it in another step"}
        </li>
      )}
      {errors && (
        <li title="One standard deviation. The values at the start are exact.">
          <b>Noisy readings:</b> {errors}
        </li>
      )}
      {locks && (
        <li>
          <b>
            <Padlock /> Locked:
          </b>{" "}
          {locks}
        </li>
      )}
    </ul>
  );
}
