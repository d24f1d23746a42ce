import { useEffect } from "react";
import { fitted, LONGEST_QUESTION } from "../../../src/assignment/assignment.ts";
import { useLab } from "../../../src/store/store.ts";
import { LockPicker, type FormProps } from "./LockPicker.tsx";
import { MysteryFields } from "./MysteryFields.tsx";
import { NoiseFields } from "./NoiseFields.tsx";
import "./assignment-form.css";

/** What a teacher sets on the present scene. */
export function AssignmentForm(props: FormProps) {
  const { value, onChange } = props;
  const scene = useLab((lab) => lab.scene);
  useEffect(() => {
    const fitting = fitted(value, scene);
    if (fitting !== value) onChange(fitting);
  }, [value, scene, onChange]);
  return (
    <div className="assignment-form">
      <label className="assignment-form-question">
        <strong>Your question</strong>
        <textarea
          className="field"
          rows={2}
          maxLength={LONGEST_QUESTION}
          placeholder="Find the mass of Ball 2 from the velocities before and after."
          value={value.question}
          onChange={({ target }) => onChange({ ...value, question: target.value })}
        />
      </label>
      <p className="form-note">Students see neither the caption nor an impact’s working.</p>
      <MysteryFields {...props} />
      <LockPicker {...props} />
      <NoiseFields {...props} />
    </div>
  );
}
