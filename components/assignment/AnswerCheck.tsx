import { useState, type FormEvent } from "react";
import { checkAnswer } from "../../src/assignment/answer.ts";
import type { Mystery } from "../../src/assignment/assignment.ts";
import { useLab } from "../../src/store/store.ts";
import { Button } from "../controls/Button.tsx";
import { Icon } from "../controls/Icon.tsx";

export function AnswerCheck({ mystery }: { mystery: Mystery }) {
  const [text, setText] = useState("");
  const [verdict, setVerdict] = useState<ReturnType<typeof checkAnswer> | null>(null);
  function check(event: FormEvent) {
    event.preventDefault();
    setVerdict(checkAnswer(text, mystery, useLab.getState().scene));
  }
  return (
    <form className="answer" onSubmit={check}>
      <label>
        Mass of Ball {mystery.ball + 1} (kg)
        <input
          className="field field-number"
          inputMode="decimal"
          autoComplete="off"
          placeholder="?"
          value={text}
          onChange={({ target }) => {
            setText(target.value);
            setVerdict(null);
          }}
        />
      </label>
      <Button small type="submit" variant="primary">
        Check
      </Button>
      <output aria-label="Verdict" data-right={verdict?.right}>
        {verdict && <Icon name={verdict.right ? "check" : "close"} />}
        {verdict?.message}
      </output>
    </form>
  );
}
