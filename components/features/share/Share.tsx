import { useMemo, useState } from "react";
import { isSolid } from "../../../physics/index.ts";
import {
  embedSnippet,
  LONG_LINK,
  publishedAddress,
  reachWarning,
} from "../../../src/features/share/address.ts";
import { codeFor, contentsOf, forOthers } from "../../../src/features/share/link.ts";
import { captureSession, fromTheStart } from "../../../src/features/share/session.ts";
import { loadEditor } from "../../../src/features/writing/load.ts";
import { pageAddress, writeFragment } from "../../../src/store/fragment.ts";
import { packedAt } from "../../../src/store/handout.ts";
import { useLab } from "../../../src/store/store.ts";
import { formatQuantity } from "../../../src/text/quantities.ts";
import { Button } from "../../controls/Button.tsx";
import { Dialog } from "../../controls/Dialog.tsx";
import { FileOffer } from "./FileOffer.tsx";
import { AddressField, CopyField, QrPicture } from "./link-fields.tsx";
import "./share.css";

/** An embedded lab's height in pixels. An assignment has a question and a table to fit in too. */
const HEIGHTS = { plain: 560, assignment: 720 };

export default function ShareDialog({ onClose }: { onClose: () => void }) {
  const [session] = useState(() => captureSession(useLab.getState()));
  // A student passes on the link as the teacher made it.
  const given = useLab((lab) => (lab.assignment ? lab.visit?.code : undefined));
  const [atPlayhead, setAtPlayhead] = useState(true);
  const inLesson = useLab((lab) => lab.lesson !== null);
  const writing = useLab((lab) => lab.writing !== null);
  const [published, setPublished] = useState(publishedAddress);
  const concealed = useLab((lab) => lab.concealed);
  const predicts = useLab((lab) => lab.prediction !== null);
  const [asPrediction, setAsPrediction] = useState(true);
  const predicting = predicts && (concealed || asPrediction);
  const shared = useMemo(
    () =>
      forOthers({
        ...(atPlayhead ? session : fromTheStart(session)),
        ...(predicting && { predicting }),
      }),
    [session, atPlayhead, predicting],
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

  function assign() {
    onClose();
    loadEditor().then(
      (editor) => editor.newLesson("Assignment"),
      () => {},
    );
  }

  return (
    <Dialog title="Share" wide onClose={onClose}>
      <div className="share">
        <div className="share-column">
          {given ? (
            <p>The link opens this assignment as it was set, without your changes.</p>
          ) : (
            <>
              {fileFirst && file}
              <p>The link holds {contentsOf(shared)}. Nothing is uploaded.</p>
              {writing && (
                <p>It leaves out your lesson, which has Hand out and a link under More.</p>
              )}
              {inLesson && !writing && (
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
          {!given && !inLesson && !writing && !isSolid(shared.scene) && (
            <div className="share-offer">
              <Button onClick={assign}>Make it an assignment…</Button>
              <p>Add a question, locks or a hidden mass.</p>
            </div>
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
              text={embedSnippet(
                linkTo("embed"),
                title,
                given ? HEIGHTS.assignment : HEIGHTS.plain,
              )}
            />
          </div>
        )}
      </div>
    </Dialog>
  );
}
