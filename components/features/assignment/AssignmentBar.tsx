import type { Assignment } from "../../../src/assignment/assignment.ts";
import { locksEverything } from "../../../src/assignment/locks.ts";
import { describeLocks, describeNoise } from "../../../src/features/assignment/wording.ts";
import { goTo } from "../../../src/features/share/visits.ts";
import { useLab } from "../../../src/store/store.ts";
import { Button } from "../../controls/Button.tsx";
import { Padlock } from "../../controls/Locked.tsx";
import { AnswerCheck } from "./AnswerCheck.tsx";
import "./assignment.css";

/** The teacher's question, and what the assignment withholds. */
export default function AssignmentBar({ assignment }: { assignment: Assignment }) {
  const { question, mystery, noise } = assignment;
  const embedded = useLab((lab) => lab.embedded);
  const frozen = useLab((lab) => locksEverything(assignment, lab.scene));
  const locks = useLab((lab) =>
    frozen ? "the whole set-up" : describeLocks(assignment, lab.scene),
  );
  const errors = noise && describeNoise(noise);
  return (
    <section className="card assignment-bar" aria-label="Assignment" data-frozen={frozen}>
      <div className="assignment-words" role="group" aria-label="Question and terms" tabIndex={0}>
        <p className="assignment-question">
          <strong>Assignment</strong> <bdi>{question}</bdi>
        </p>
        <ul className="assignment-terms">
          {mystery && (
            <li>
              <b>? Hidden:</b> Ball {mystery.ball + 1}’s mass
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
      </div>
      <div className="assignment-actions">
        {mystery && <AnswerCheck mystery={mystery} />}
        {!embedded && (
          <div className="assignment-exits">
            <Button small variant="quiet" onClick={() => goTo(useLab.getState().visit)}>
              Start again
            </Button>
            <Button small onClick={() => goTo(null)}>
              Leave the assignment
            </Button>
          </div>
        )}
      </div>
    </section>
  );
}
