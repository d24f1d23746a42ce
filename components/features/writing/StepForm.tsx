import { answerKey } from "../../../src/features/lessons/format/key.ts";
import { LESSON_LIMITS } from "../../../src/features/lessons/format/read-lesson.ts";
import { changeStep } from "../../../src/features/writing/editor.ts";
import { faultAmong } from "../../../src/features/writing/faults.ts";
import { keptBackIn } from "../../../src/features/writing/hidden-mass.ts";
import { withoutPin } from "../../../src/features/writing/references.ts";
import { isPinOf } from "../../../src/features/writing/stage.ts";
import { isAllLocked, isDrawn, withPredict } from "../../../src/features/writing/steps.ts";
import { MOST_PINS, type SavedPin } from "../../../src/run/pins.ts";
import type { Step } from "../../../src/store/lesson-plan.ts";
import { savedPin } from "../../../src/store/pins.ts";
import { useLab } from "../../../src/store/store.ts";
import { Choice, Part, patchStep, Tick, Words, type StepProps } from "./fields.tsx";
import { LockPicker } from "./LockPicker.tsx";
import { MysteryFields } from "./MysteryFields.tsx";
import { NoiseFields } from "./NoiseFields.tsx";
import { QuestionFields } from "./QuestionFields.tsx";
import { QuotingWords } from "./QuotingWords.tsx";
import { RangeFields, useTrials } from "./RangeFields.tsx";
import { readRuns, useRuns } from "./use-runs.ts";

function PinFields({ step }: StepProps) {
  const onCharts = useLab((lab) => lab.pins);
  const offered: SavedPin[] = [...onCharts, ...step.pins.filter((pin) => !isPinOf(onCharts, pin))];
  function choose(pin: SavedPin, wanted: boolean) {
    const place = step.pins.findIndex((each) => isPinOf([each], pin));
    changeStep((now) =>
      wanted ? { ...now, pins: [...now.pins, savedPin(pin)] } : withoutPin(now, place),
    );
  }
  if (offered.length === 0) {
    return <p className="form-note">Pin a run under Charts, and it can go along for comparison.</p>;
  }
  return offered.map((pin, place) => (
    <Tick
      key={place}
      checked={isPinOf(step.pins, pin)}
      disabled={step.pins.length >= MOST_PINS && !isPinOf(step.pins, pin)}
      onChange={(wanted) => choose(pin, wanted)}
    >
      {pin.name}
    </Tick>
  ));
}

function termsInBrief(step: Step): string {
  const { locks, hiddenBall, noise } = step;
  const terms = [
    locks.length > 0 && (isAllLocked(step) ? "all locked" : "some locked"),
    hiddenBall !== null && "a mass hidden",
    noise && "noise",
  ];
  return terms.filter(Boolean).join(", ") || "none";
}

const WAYS = [
  ["predict", "answer first, and then see the run"],
  ["measure", "play the run, and take readings"],
] as const;

/** Everything about a step but its scene and its view, which are set on the stage. */
export function StepForm({ step }: StepProps) {
  const { question, ranges, pins } = step;
  const runs = useRuns(step);
  const trials = useTrials(step);
  const failure = [readRuns(runs, (all) => answerKey(step, all)), trials].find(
    (found) => found instanceof Error,
  );
  const steps = useLab((lab) => lab.writing?.lesson.steps) ?? [];
  const fault = faultAmong(steps, step) ?? failure?.message ?? keptBackIn(step, steps);
  return (
    <>
      <div className="writing-form">
        <QuestionFields {...{ step, runs }} />
        {!isDrawn(question) && (
          <div className="writing-row">
            Students
            <Choice
              name="Students"
              value={step.predict ? "predict" : "measure"}
              options={[...WAYS]}
              onChange={(way) => changeStep((now) => withPredict(now, way === "predict"))}
            />
          </div>
        )}
        <QuotingWords
          name="Explanation"
          placeholder="Students read this once they have answered."
          value={step.explanation}
          usual={question.kind === "number" ? question.answer : undefined}
          onChange={(explanation) => patchStep({ explanation })}
          {...{ step, runs }}
        />
        <div>
          <Part name="Own numbers" gist={ranges.length > 0 ? `${ranges.length} varied` : "none"}>
            <RangeFields step={step} />
            {typeof trials === "string" && <p className="form-note">{trials}</p>}
          </Part>
          <Part name="Locks, hidden mass and noise" gist={termsInBrief(step)}>
            {!isDrawn(question) && <MysteryFields step={step} />}
            <LockPicker step={step} />
            <NoiseFields step={step} />
          </Part>
          <Part name="Pinned runs that go along" gist={String(pins.length || "none")}>
            <PinFields step={step} />
          </Part>
          <Part name="Title, introduction and notes" gist={step.title}>
            <Words
              name="Step title"
              rows={1}
              maxLength={LESSON_LIMITS.title}
              value={step.title}
              onChange={(title) => patchStep({ title })}
            />
            <QuotingWords
              name="Introduction"
              placeholder="What is about to happen, without its result."
              value={step.setting}
              usual="mass ball:0"
              onChange={(setting) => patchStep({ setting })}
              {...{ step, runs }}
            />
            <Words
              name="Notes for the teacher"
              value={step.note}
              onChange={(note) => patchStep({ note })}
            />
            {(step.scene.gas.length > 0 || step.gasReadings) && (
              <Tick
                checked={step.gasReadings}
                onChange={(gasReadings) => patchStep({ gasReadings })}
              >
                Show the speeds and the pressure after the reveal
              </Tick>
            )}
          </Part>
        </div>
      </div>
      <div role="status">{fault && <p className="writing-warning">{fault}</p>}</div>
    </>
  );
}
