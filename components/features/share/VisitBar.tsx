import { findShelved } from "../../../src/features/share/shelf.ts";
import { goTo } from "../../../src/features/share/visits.ts";
import { writeFragment } from "../../../src/store/fragment.ts";
import { HANDED_OUT } from "../../../src/store/handout.ts";
import { useLab } from "../../../src/store/store.ts";
import { Button } from "../../controls/Button.tsx";
import { Icon } from "../../controls/Icon.tsx";
import "./visit.css";

/** Says whose set-up is on show, and offers the way back. An assignment has a bar of its own. */
function Visiting() {
  const visit = useLab((lab) => lab.visit);
  const embedded = useLab((lab) => lab.embedded);
  const title = useLab((lab) => lab.scene.title);
  const assigned = useLab((lab) => lab.assignment !== null);
  const visited = useLab((lab) => lab.visited);
  if (!visit || (assigned && !embedded)) return null;
  const handedOut = visit.code === HANDED_OUT.code;
  const again = (
    <Button small title="Opens it without your changes" onClick={() => goTo(visit)}>
      {visited || embedded
        ? "Start again"
        : `Reopen the ${visit.kind === "shelf" || handedOut ? "set-up" : "link"}`}
    </Button>
  );
  if (embedded) {
    const whole = writeFragment({ ...visit, kind: "lab" });
    return (
      <header className="visit-bar">
        <h1>{title}</h1>
        {again}
        <a className="button button-plain button-small" href={whole} target="_blank">
          Open in Impact Lab
        </a>
      </header>
    );
  }
  if (handedOut) {
    return (
      <section className="visit-bar" aria-label="Opened set-up">
        <p>
          <strong>Opened from a handout. </strong>
          <span>What you edit goes to the list of scenes, and the file stays as it is.</span>
        </p>
        {again}
      </section>
    );
  }
  const source =
    visit.kind === "shelf"
      ? `From your shelf: ${findShelved(visit.code)?.name ?? title}.`
      : "Opened from a link.";
  return (
    <section className="visit-bar" aria-label="Opened set-up">
      <p>
        {visited && <strong>{source} </strong>}
        <span>
          Your own scene and pins are put aside. What you edit goes to the list of scenes.
        </span>
      </p>
      {again}
      <Button small onClick={() => goTo(null)}>
        <Icon name="left" />
        Back to my scene
      </Button>
    </section>
  );
}

export function VisitBar() {
  const embedded = useLab((lab) => lab.embedded);
  return (
    <div className="visit" data-embedded={embedded}>
      <Visiting />
    </div>
  );
}
