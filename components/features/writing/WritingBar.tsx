import { useState } from "react";
import { LESSON_LIMITS } from "../../../src/features/lessons/format/read-lesson.ts";
import {
  addStep,
  changeLesson,
  finishedLesson,
  goToStep,
  playLesson,
  stepOnStage,
} from "../../../src/features/writing/editor.ts";
import { faultAmong } from "../../../src/features/writing/faults.ts";
import { writeLessonFile } from "../../../src/features/writing/lesson-file.ts";
import { titleOf } from "../../../src/features/writing/my-lessons.ts";
import { copyLesson, removeLesson } from "../../../src/features/writing/opening.ts";
import type { Lesson } from "../../../src/store/lesson-plan.ts";
import { useLab } from "../../../src/store/store.ts";
import type { Writing } from "../../../src/store/writing.ts";
import { Button } from "../../controls/Button.tsx";
import { Dialog } from "../../controls/Dialog.tsx";
import { download } from "../../controls/download.ts";
import { Icon } from "../../controls/Icon.tsx";
import { Menu, MenuItem } from "../../controls/Menu.tsx";
import { onDemand } from "../../controls/on-demand.tsx";
import { ClassButtons } from "../marking/ClassButtons.tsx";
import { Words } from "./fields.tsx";
import "./writing.css";

const LinkDialog = onDemand(() => import("./LinkDialog.tsx"));
const WorksheetDialog = onDemand(() => import("./WorksheetDialog.tsx"));

function saveLesson(): void {
  stepOnStage();
  const lesson = useLab.getState().writing?.lesson;
  if (lesson) download(titleOf(lesson), "lesson.json", writeLessonFile(lesson));
}

/** The bar takes the focus with it when it goes, which would leave a keyboard nowhere. */
function done(): void {
  useLab.getState().stopWriting();
  document.querySelector<HTMLElement>(".lessons-menu button")?.focus();
}

function Steps({ lesson, place }: Writing) {
  return (
    <div className="writing-steps" role="group" aria-label="Steps">
      {lesson.steps.map((step, at) => (
        <Button
          key={at}
          small
          aria-label={`Step ${at + 1}${faultAmong(lesson.steps, step) ? ", not finished" : ""}`}
          aria-current={at === place ? "step" : undefined}
          title={faultAmong(lesson.steps, step) ?? (step.title || step.question.ask)}
          data-unfinished={faultAmong(lesson.steps, step) !== null}
          onClick={() => goToStep(at)}
        >
          {at + 1}
        </Button>
      ))}
      <Button small title="Adds a step that begins with what is on the stage" onClick={addStep}>
        <Icon name="plus" /> Add a step
      </Button>
    </div>
  );
}

function NotesDialog({ lesson, onClose }: { lesson: Lesson; onClose: () => void }) {
  return (
    <Dialog title="Notes for the teacher" onClose={onClose}>
      <div className="writing-form">
        <Words
          name="The course and the time that it takes"
          value={lesson.fits}
          onChange={(fits) => changeLesson({ fits })}
        />
        <Words
          name="The belief that it confronts"
          value={lesson.belief}
          onChange={(belief) => changeLesson({ belief })}
        />
      </div>
    </Dialog>
  );
}

/** The lesson as a whole: its title, its steps, and what can be done with it. */
export default function WritingBar() {
  const writing = useLab((lab) => lab.writing);
  const [printed, setPrinted] = useState<Lesson | null>(null);
  const [linked, setLinked] = useState<Lesson | null>(null);
  const [notesOpen, setNotesOpen] = useState(false);
  if (!writing) return null;
  const { lesson, place, unkept } = writing;
  return (
    <section className="card writing-bar" aria-label="Lesson editor">
      <input
        className="field writing-title"
        aria-label="Lesson title"
        placeholder="Lesson title"
        maxLength={LESSON_LIMITS.title}
        value={lesson.title}
        onChange={({ target }) => changeLesson({ title: target.value })}
      />
      <Steps {...writing} />
      <div className="writing-actions">
        <Button
          small
          variant="primary"
          title="Tries this step as a student, and comes back"
          onClick={() => void playLesson({ mode: "homework", step: place, preview: true })}
        >
          Preview
        </Button>
        <ClassButtons small lesson={finishedLesson} />
        <Menu small label="More" name="More for this lesson" align="end">
          <MenuItem onSelect={() => void playLesson({ mode: "class" })}>Teach it in class</MenuItem>
          <MenuItem onSelect={() => setPrinted(finishedLesson())}>Print a worksheet…</MenuItem>
          <MenuItem onSelect={() => setLinked(finishedLesson())}>Share it as a link…</MenuItem>
          <MenuItem onSelect={saveLesson}>Save the lesson as a file</MenuItem>
          <MenuItem onSelect={() => setNotesOpen(true)}>Notes for the teacher…</MenuItem>
          <MenuItem onSelect={() => copyLesson(lesson)}>Make a copy</MenuItem>
          <MenuItem onSelect={removeLesson}>Remove it from this device</MenuItem>
        </Menu>
        <Button small title="The lesson is kept in the Lessons menu" onClick={done}>
          Done
        </Button>
      </div>
      {unkept && (
        <p className="writing-warning" role="alert">
          This browser’s storage is full or blocked, so the lesson will be lost when this tab
          closes.
          <Button small onClick={saveLesson}>
            Save it as a file
          </Button>
        </p>
      )}
      {notesOpen && <NotesDialog lesson={lesson} onClose={() => setNotesOpen(false)} />}
      {linked && <LinkDialog lesson={linked} onClose={() => setLinked(null)} />}
      {printed && <WorksheetDialog lesson={printed} onClose={() => setPrinted(null)} />}
    </section>
  );
}
