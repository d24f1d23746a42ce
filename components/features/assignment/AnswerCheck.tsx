import { useState } from "react";
import { checkAnswer, workedMasses } from "../../../src/features/assignment/answer.ts";
import type { Mystery } from "../../../src/assignment/assignment.ts";
import { useLab } from "../../../src/store/store.ts";
import { Button } from "../../controls/Button.tsx";
import { roomFor } from "../../controls/TextField.tsx";
import { Icon } from "../../controls/Icon.tsx";
import { useDraft } from "../../controls/store-hooks.ts";

type Verdict = ReturnType<typeof checkAnswer> & { text: string };

const readText = (stored: unknown) => (typeof stored === "string" ? stored : "");

/** No form, since a sandboxed frame may forbid submitting one. */
export function AnswerCheck({ mystery }: { mystery: Mystery }) {
  const [text, setText] = useDraft("answer", readText);
  const [latest, setLatest] = useState<Verdict | null>(null);
  const verdict = latest?.text === text ? latest : null;
  async function check() {
    const lab = useLab.getState();
    const worked = await workedMasses(lab, mystery.ball);
    setLatest({ ...checkAnswer(text, mystery, lab.scene, { worked }), text });
  }
  return (
    <div className="answer">
      <label>
        Mass of Ball {mystery.ball + 1} (kg)
        <input
          className="field field-number"
          style={roomFor(text)}
          inputMode="decimal"
          autoComplete="off"
          placeholder="?"
          value={text}
          onChange={({ target }) => setText(target.value || undefined)}
          onKeyDown={({ key }) => key === "Enter" && void check()}
        />
      </label>
      <Button small variant="primary" onClick={() => void check()}>
        Check
      </Button>
      <output aria-label="Verdict" data-right={verdict?.right}>
        {verdict && <Icon name={verdict.right ? "check" : "close"} />}
        {verdict?.message}
      </output>
    </div>
  );
}
