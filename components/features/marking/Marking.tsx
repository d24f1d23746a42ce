import { useEffect, useMemo, useState } from "react";
import { revisionOf } from "../../../src/features/lessons/format/own-numbers.ts";
import { lessonAnswered } from "../../../src/features/marking/editions.ts";
import type { Refused } from "../../../src/features/marking/hand-ins.ts";
import { markbookCsv, rowsOf } from "../../../src/features/marking/markbook.ts";
import { handout } from "../../../src/store/handout.ts";
import type { Lesson } from "../../../src/store/lesson-plan.ts";
import { useLab } from "../../../src/store/store.ts";
import { Button } from "../../controls/Button.tsx";
import { Dialog } from "../../controls/Dialog.tsx";
import { Segmented } from "../../controls/Segmented.tsx";
import { download } from "../../controls/download.ts";
import { chooseFiles } from "../measurements/open-files.ts";
import { MarkTable } from "./MarkTable.tsx";
import { Spread } from "./Spread.tsx";
import { useMarking } from "./use-marking.ts";
import "./marking.css";

const VIEWS = [
  { value: "table", label: "Students" },
  { value: "spread", label: "Predictions" },
] as const;

const DECIMALS = [
  { value: "point", label: "1.5", title: "A decimal point, with commas between cells" },
  { value: "comma", label: "1,5", title: "A decimal comma, with semicolons between cells" },
] as const;

const NO_LESSON =
  "No lesson on this device fits these answers. Open the lesson, and choose Mark to see why.";

const FOR_THE_TEACHER = "These are answers to hand in. A teacher marks them in their own lab.";

const close = () => useLab.setState({ marking: null });
const filesIn = (count: number) => `${count} ${count === 1 ? "file" : "files"}`;

function RefusedFiles({ refused }: { refused: Refused[] }) {
  return (
    <ul className="marking-refused" aria-label="Files that were not marked" tabIndex={0}>
      {refused.map(({ file, cause }, place) => (
        <li key={place}>
          <strong>
            <bdi>{file}</bdi>
          </strong>
          : {cause}
        </li>
      ))}
    </ul>
  );
}

/** Offers the lesson or edition that some of the files answer, if the device has it. */
function OtherEdition({ lesson, files }: { lesson: Lesson; files: File[] }) {
  const [other, setOther] = useState<Lesson | null>(null);
  useEffect(() => void lessonAnswered(files, lesson).then(setOther), [lesson, files]);
  if (!other) return null;
  return (
    <Button
      small
      className="marking-other"
      onClick={() => useLab.setState({ marking: { lesson: other, files } })}
    >
      {other.id === lesson.id
        ? "Mark these files by the other edition instead"
        : `Mark these files by “${other.title}” instead`}
    </Button>
  );
}

function MarkingDialog({ lesson, files }: { lesson: Lesson; files: File[] }) {
  const { marked, refused, taken, done, reading } = useMarking(lesson, files);
  const rows = useMemo(() => rowsOf(lesson, marked), [lesson, marked]);
  const [view, setView] = useState<"table" | "spread">("table");
  const [decimal, setDecimal] = useState<"point" | "comma">(
    (1.5).toLocaleString().includes(",") ? "comma" : "point",
  );
  const busy = reading || done < taken;
  const sharing = rows.filter(({ sharesName }) => sharesName).length;
  const outcome = [
    `${filesIn(rows.length)} marked`,
    refused.length > 0 && `${refused.length} not marked`,
    sharing > 0 && `${sharing} under a shared name`,
  ];
  const begun = rows.length + refused.length > 0;
  const save = () =>
    download(
      `${lesson.title.slice(0, 50)} marks`,
      "csv",
      markbookCsv(lesson, rows, decimal === "comma"),
    );

  return (
    <Dialog title={`Mark: ${lesson.title || "Lesson"}`} onClose={close}>
      <div className="marking" data-filled={rows.length > 0}>
        <div className="marking-tools">
          <Button variant={rows.length > 0 ? "plain" : "primary"} onClick={chooseFiles}>
            {begun ? "Add files…" : "Choose answer files…"}
          </Button>
          {rows.length > 0 && (
            <Segmented label="What to show" options={VIEWS} value={view} onChange={setView} />
          )}
          <p role="status">
            {busy ? "Marking…" : begun && `${outcome.filter(Boolean).join(", ")}.`}
          </p>
          {busy && (
            <progress
              aria-label="Files marked"
              max={taken || 1}
              value={reading ? undefined : done}
            />
          )}
          {rows.length > 0 && !busy && (
            <>
              <Segmented
                label="Decimals in the CSV"
                options={DECIMALS}
                value={decimal}
                onChange={setDecimal}
              />
              <Button variant="primary" onClick={save}>
                Save as CSV
              </Button>
            </>
          )}
        </div>
        {/* The predictions may be shown to the class, so they stand beside no names. */}
        {refused.length > 0 && view === "table" && (
          <>
            <RefusedFiles refused={refused} />
            <OtherEdition lesson={lesson} files={files} />
          </>
        )}
        {rows.length === 0 && !busy && (
          <p className="marking-drop">
            Drop the files that your class handed in here. They are marked on this device, and
            nothing is uploaded or kept.
          </p>
        )}
        {rows.length > 0 &&
          (view === "table" ? (
            <MarkTable lesson={lesson} rows={rows} />
          ) : (
            <Spread lesson={lesson} rows={rows} />
          ))}
      </div>
    </Dialog>
  );
}

async function findLesson(files: File[]): Promise<void> {
  const { lesson: playing, notify } = useLab.getState();
  // Marking shows the key, so it is not offered to a student at work.
  const isStudent = handout !== null || (playing?.mode === "homework" && !playing.preview);
  const lesson = isStudent ? null : await lessonAnswered(files);
  useLab.setState({ marking: lesson && { lesson, files } });
  if (!lesson) notify(isStudent ? FOR_THE_TEACHER : NO_LESSON);
}

export default function Marking({ lesson, files }: { lesson: Lesson | null; files: File[] }) {
  useEffect(() => {
    if (!lesson) void findLesson(files);
  }, [lesson, files]);
  return (
    lesson && <MarkingDialog key={lesson.id + revisionOf(lesson)} lesson={lesson} files={files} />
  );
}
