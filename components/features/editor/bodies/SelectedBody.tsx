import { BOX, exists, sameBody } from "../../../../src/scene/kinds/index.ts";
import { useLab, type Lab } from "../../../../src/store/store.ts";
import { onDemand } from "../../../controls/on-demand.tsx";

const BodyCard = onDemand(() => import("./BodyCard.tsx"));

/**
 * The card is put away during play, since fields that move cannot be read or pressed, and where it
 * would cover the path that is being followed.
 */
function cardedBody({ selected, playing, concealed, setup, view, time }: Lab) {
  const [body] = selected;
  const shown = selected.length === 1 && !playing && !concealed && !(view.follow && time > 0);
  return shown && !sameBody(body, BOX) && exists(setup, body) ? body : null;
}

export function SelectedBody() {
  const body = useLab(cardedBody);
  return body && <BodyCard key={`${body.kind} ${body.index}`} body={body} />;
}
