import { answerFileTitle, writeAnswerFile } from "../../../src/features/marking/answer-file.ts";
import { useLab } from "../../../src/store/store.ts";
import { Button } from "../../controls/Button.tsx";
import { download } from "../../controls/download.ts";

function handIn(): void {
  const { lesson, notify } = useLab.getState();
  if (!lesson?.answers) return;
  const { answers, plan } = lesson;
  download(answerFileTitle(answers, plan), "json", writeAnswerFile(answers));
  const done = answers.steps.filter((answer) => answer.done).length;
  const state = done < plan.steps.length ? `, with ${done} of ${plan.steps.length} steps done` : "";
  notify(`Your answers are in your downloads${state}. Give that file to your teacher.`);
}

/** Saves a student's answers as a file, at any point of their homework. */
export function HandIn() {
  const isFinished = useLab((lab) => lab.lesson?.answers?.steps.every(({ done }) => done));
  const isLast = useLab(({ lesson }) => !lesson?.plan.steps[lesson.step + 1]);
  return (
    <Button
      small
      variant={isFinished && isLast ? "primary" : "plain"}
      title="Saves your answers as a file, to give to your teacher"
      onClick={handIn}
    >
      Hand in
    </Button>
  );
}
