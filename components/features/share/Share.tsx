import { useDeferredValue, useMemo, useState } from "react";
import { BLANK_ASSIGNMENT } from "../../../src/assignment/assignment.ts";
import {
  embedSnippet,
  LONG_LINK,
  publishedAddress,
  reachWarning,
} from "../../../src/features/share/address.ts";
import { codeFor, contentsOf, forOthers } from "../../../src/features/share/link.ts";
import { captureSession, fromTheStart } from "../../../src/features/share/session.ts";
import { pageAddress, writeFragment } from "../../../src/store/fragment.ts";
import { packedAt } from "../../../src/store/handout.ts";
import { useLab } from "../../../src/store/store.ts";
import { formatQuantity } from "../../../src/text/quantities.ts";
import { Dialog } from "../../controls/Dialog.tsx";
import { Segmented } from "../../controls/Segmented.tsx";
import { AssignmentForm } from "../assignment/AssignmentForm.tsx";
import { FileOffer } from "./FileOffer.tsx";
import { AddressField, CopyField, QrPicture } from "./link-fields.tsx";
import "./share.css";

const KINDS = [
  { value: "plain", label: "This set-up" },
  { value: "assignment", label: "An assignment" },
] as const;

/** An embedded lab's height in pixels. An assignment has a question and a table to fit in too. */
const HEIGHTS = { plain: 560, assignment: 720 };

export default function ShareDialog({ onClose }: { onClose: () => void }) {
  const [session] = useState(() => captureSession(useLab.getState()));
  const assignmentDraft = useLab((lab) => lab.assignmentDraft);
  // A student passes on the link as the teacher made it.
  const given = useLab((lab) => (lab.assignment ? lab.visit?.code : undefined));
  const [kind, setKind] = useState<keyof typeof HEIGHTS>(
    assignmentDraft || given ? "assignment" : "plain",
  );
  const [ticked, setAtPlayhead] = useState<boolean | null>(null);
  const atPlayhead = ticked ?? kind === "plain";
  const inLesson = useLab((lab) => lab.lesson !== null);
  const [published, setPublished] = useState(publishedAddress);
  const assignment = useDeferredValue(
    kind === "plain" ? undefined : (assignmentDraft ?? BLANK_ASSIGNMENT),
  );
  const concealed = useLab((lab) => lab.concealed);
  // A hidden mass rules a prediction out, since its sketches would be judged against momenta.
  const predicts = useLab((lab) => lab.prediction !== null) && !assignment?.mystery;
  const [asPrediction, setAsPrediction] = useState(true);
  const predicting = predicts && (concealed || asPrediction);
  const shared = useMemo(
    () =>
      forOthers({
        ...(atPlayhead ? session : fromTheStart(session)),
        assignment,
        ...(predicting && { predicting }),
      }),
    [session, atPlayhead, assignment, predicting],
  );
  const { code, refusal } = useMemo(
    () => (given ? { code: packedAt(given), refusal: null } : codeFor(shared)),
    [given, shared],
  );

  const here = pageAddress();
  const linkTo = (to: "lab" | "embed", address = published ?? here) =>
    address + writeFragment({ kind: to, code });
  const link = linkTo("lab");
  const { title } = shared.scene;
  const fileFirst = !given && (refusal !== null || reachWarning(published ?? here) !== null);
  const file = !given && <FileOffer session={shared} primary={fileFirst} />;

  return (
    <Dialog title="Share" wide onClose={onClose}>
      <div className="share">
        <div className="share-column">
          {given ? (
            <p>The link opens this assignment as it was set, without your changes.</p>
          ) : (
            <>
              <Segmented label="What to share" options={KINDS} value={kind} onChange={setKind} />
              {fileFirst && file}
              <p>The link holds {contentsOf(shared)}. Nothing is uploaded.</p>
              {inLesson && (
                <p>It leaves out the lesson, whose own link is in the teacher’s notes.</p>
              )}
            </>
          )}
          {!given && predicts && (
            <label className="share-tick">
              <input
                type="checkbox"
                checked={predicting}
                disabled={concealed}
                onChange={() => setAsPrediction(!predicting)}
              />
              Open as a prediction, with the outcome hidden
            </label>
          )}
          {!given && !predicting && session.time > 0 && (
            <label className="share-tick">
              <input
                type="checkbox"
                checked={atPlayhead}
                onChange={() => setAtPlayhead(!atPlayhead)}
              />
              Open at {formatQuantity(session.time, "s")}, where the run is now
            </label>
          )}
          <AddressField here={here} published={published} onChange={setPublished} />
          {!given && kind === "assignment" && (
            <AssignmentForm
              value={assignmentDraft ?? BLANK_ASSIGNMENT}
              onChange={(value) => useLab.setState({ assignmentDraft: value })}
            />
          )}
        </div>
        <div className="share-column share-result">
          {refusal ? (
            <p className="share-warning" role="alert">
              {refusal}
            </p>
          ) : (
            <>
              <CopyField name="Link" text={link} primary={!fileFirst} />
              <QrPicture link={link} title={title} />
              {link.length > LONG_LINK && (
                <p>Some mail programs and course sites cut off a link this long. Try it there.</p>
              )}
              <a href={linkTo("lab", here)} target="_blank">
                Try it as a student, in a new tab
              </a>
            </>
          )}
        </div>
        {!refusal && (
          <div className="share-column">
            {!fileFirst && file}
            <h3>Embed it in a page</h3>
            <CopyField
              name="Embed code"
              text={embedSnippet(linkTo("embed"), title, HEIGHTS[kind])}
            />
          </div>
        )}
      </div>
    </Dialog>
  );
}
