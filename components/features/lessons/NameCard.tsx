import { useState } from "react";
import { nameStudent } from "../../../src/features/lessons/course.ts";
import { studentKey } from "../../../src/features/lessons/format/own-numbers.ts";
import { LESSON_LIMITS } from "../../../src/features/lessons/format/read-lesson.ts";
import { Button } from "../../controls/Button.tsx";

/** No form, since a sandboxed frame may forbid submitting one. */
export function NameCard() {
  const [name, setName] = useState("");
  const isGiven = studentKey(name) !== "";
  function start() {
    if (!isGiven) return;
    nameStudent(name);
    // On a narrow page this card is far below the bar, where the step begins.
    scrollTo(0, 0);
  }
  return (
    <section className="prediction-card" aria-label="Your name">
      <h2>Who is working?</h2>
      <label className="prediction-name">
        Your name or number
        <input
          className="field"
          autoFocus
          autoComplete="off"
          maxLength={LESSON_LIMITS.student}
          value={name}
          onChange={({ target }) => setName(target.value)}
          onKeyDown={({ key, nativeEvent }) =>
            key === "Enter" && !nativeEvent.isComposing && start()
          }
        />
      </label>
      <p>
        It decides which numbers you get. Your answers stay on this device: type the same name to
        come back to them.
      </p>
      <Button variant="primary" disabled={!isGiven} onClick={start}>
        Start
      </Button>
    </section>
  );
}
