import { useMemo, useRef } from "react";
import { TOLERANCES } from "../../../src/assignment/assignment.ts";
import { answerKey } from "../../../src/features/lessons/format/key.ts";
import { LESSON_LIMITS } from "../../../src/features/lessons/format/read-lesson.ts";
import { changeStep } from "../../../src/features/writing/editor.ts";
import { padsOf, usualQuestion, withQuestion } from "../../../src/features/writing/steps.ts";
import type { Question, Step } from "../../../src/store/lesson-plan.ts";
import { IconButton } from "../../controls/Button.tsx";
import { NumberField } from "../../controls/NumberField.tsx";
import { Segmented } from "../../controls/Segmented.tsx";
import { Choice, patchStep, type StepProps } from "./fields.tsx";
import { OptionFields } from "./OptionFields.tsx";
import { QuantityPicker } from "./QuantityPicker.tsx";
import { QuotingWords } from "./QuotingWords.tsx";
import { readRuns, type Runs } from "./use-runs.ts";

type Kind = Question["kind"];
type Of<K extends Kind> = Extract<Question, { kind: K }>;

const KINDS: { value: Kind; label: string; title: string }[] = [
  { value: "number", label: "Number", title: "Students work out a quantity of the run" },
  { value: "pick", label: "Pick", title: "Students pick one of your options" },
  { value: "written", label: "Written", title: "Students answer in their own words" },
  { value: "arrows", label: "Arrows", title: "Students draw the velocities after the impact" },
  { value: "sketch", label: "Sketch", title: "Students sketch a curve" },
  { value: "open", label: "Any", title: "Students choose what to draw" },
];

interface QuestionProps extends StepProps {
  runs: Runs;
}

const ask = (question: Question) => patchStep({ question });

function NumberAnswer({ question, ...shared }: QuestionProps & { question: Of<"number"> }) {
  function setTolerance(percent: number) {
    const { least, most } = TOLERANCES;
    const tolerance = percent / 100;
    if (tolerance >= least && tolerance <= most) return ask({ ...question, tolerance });
    return `Type a percentage from ${100 * least} to ${100 * most}.`;
  }
  return (
    <div>
      <span className="form-caption">Answer, from the run</span>
      <div className="writing-inset">
        <QuantityPicker
          name="Answer"
          value={question.answer}
          onChange={(answer) => ask({ ...question, answer })}
          {...shared}
        />
        <div className="writing-row">
          Accept answers within
          <NumberField
            label="Accept answers within"
            unit="%"
            value={100 * question.tolerance}
            onCommit={setTolerance}
          />
          %
        </div>
      </div>
    </div>
  );
}

function Curves({ question, step }: StepProps & { question: Of<"sketch"> }) {
  const { scene, referenceFrame, pivot } = step;
  const pads = useMemo(
    () => padsOf({ scene, referenceFrame, pivot }),
    [scene, referenceFrame, pivot],
  );
  const { curves } = question;
  const offered = (own?: string) =>
    pads.flatMap(({ key, title }) =>
      key === own || !curves.includes(key) ? [[key, title] as const] : [],
    );
  const change = (to: string[]) => ask({ ...question, curves: to });
  return (
    <>
      {curves.map((curve, place) => (
        <div key={place} className="writing-row">
          <Choice
            name={`Curve ${place + 1}`}
            value={curve}
            options={offered(curve)}
            onChange={(to) => change(curves.with(place, to))}
          />
          {curves.length > 1 && (
            <IconButton
              small
              icon="close"
              name={`Remove curve ${place + 1}`}
              onClick={() => change(curves.toSpliced(place, 1))}
            />
          )}
        </div>
      ))}
      {curves.length < LESSON_LIMITS.curves && (
        <div className="writing-row">
          <Choice
            name="Add a curve"
            value=""
            options={[["", "Add a curve…"], ...offered()]}
            onChange={(key) => change([...curves, key])}
          />
        </div>
      )}
    </>
  );
}

function ArrowsAnswer({ step, runs }: QuestionProps) {
  const bare: Step = {
    ...step,
    setting: "",
    explanation: "",
    question: { kind: "arrows", ask: "" },
  };
  const words = readRuns(runs, (all) => answerKey(bare, all).words);
  return <p className="form-note">{typeof words === "string" && `Answer: ${words}.`}</p>;
}

export function QuestionFields({ step, runs }: QuestionProps) {
  const { question } = step;
  /** Trying another kind loses nothing that was written for this one. */
  const earlier = useRef<Partial<Record<Kind, Question>>>({});
  function choose(kind: Kind) {
    earlier.current[question.kind] = question;
    changeStep((now) => withQuestion(now, earlier.current[kind] ?? usualQuestion(kind, now)));
  }
  return (
    <>
      <Segmented label="Kind of question" options={KINDS} value={question.kind} onChange={choose} />
      <QuotingWords
        name="Question"
        value={question.ask}
        usual="mass ball:0"
        onChange={(words) => ask({ ...question, ask: words })}
        {...{ step, runs }}
      />
      {question.kind === "number" && <NumberAnswer {...{ question, step, runs }} />}
      {question.kind === "pick" && (
        <OptionFields
          options={question.options}
          onChange={(options) => ask({ ...question, options })}
          {...{ step, runs }}
        />
      )}
      {question.kind === "sketch" && <Curves {...{ question, step }} />}
      {question.kind === "arrows" && <ArrowsAnswer {...{ step, runs }} />}
    </>
  );
}
