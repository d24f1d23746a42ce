import { useEffect, useMemo, useState } from "react";
import { keepEdition } from "../../../src/features/marking/editions.ts";
import { lessonHandout } from "../../../src/features/marking/handouts.ts";
import { embedSnippet, LONG_LINK, publishedAddress } from "../../../src/features/share/address.ts";
import { LONGEST_LINK } from "../../../src/features/share/link.ts";
import { packedLessonFragment, pageAddress } from "../../../src/store/fragment.ts";
import type { Lesson } from "../../../src/store/lesson-plan.ts";
import { Dialog } from "../../controls/Dialog.tsx";
import { AddressField, CopyField, QrPicture } from "../share/link-fields.tsx";
import "../share/share.css";

/** In pixels: room for the question, the stage and the table. */
const EMBEDDED_HEIGHT = 720;

/** The same homework as a handout, for a class that has a published lab. */
export default function LinkDialog({ lesson, onClose }: { lesson: Lesson; onClose: () => void }) {
  const [published, setPublished] = useState(publishedAddress);
  const handout = useMemo(() => lessonHandout(lesson), [lesson]);
  useEffect(() => keepEdition(handout), [handout]);
  const { code, title } = handout;
  const here = pageAddress();
  const link = (published ?? here) + packedLessonFragment(code);
  const fits = link.length <= LONGEST_LINK;
  return (
    <Dialog title="Share the lesson as a link" wide onClose={onClose}>
      <div className="share">
        <div className="share-column">
          <p>The link holds the lesson without your notes, and opens it as homework.</p>
          <AddressField here={here} published={published} onChange={setPublished} />
        </div>
        <div className="share-column share-result">
          {!fits ? (
            <p className="share-warning">This lesson is too large for a link. Use Hand out.</p>
          ) : (
            <>
              <CopyField name="Link" text={link} primary />
              <QrPicture link={link} title={title} />
              {link.length > LONG_LINK && (
                <p>Some mail programs and course sites cut off a link this long. Try it there.</p>
              )}
              <a href={here + packedLessonFragment(code)} target="_blank">
                Try it as a student, in a new tab
              </a>
            </>
          )}
        </div>
        {fits && (
          <div className="share-column">
            <h3>Embed it in a page</h3>
            <CopyField name="Embed code" text={embedSnippet(link, title, EMBEDDED_HEIGHT)} />
          </div>
        )}
      </div>
    </Dialog>
  );
}
