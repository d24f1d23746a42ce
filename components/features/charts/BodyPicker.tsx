import {
  isInner,
  turns,
  isLoaded,
  allBodies,
  BOX,
  sameBody,
  bodyLabel,
  type BodyRef,
  movableCount,
  bodyMass,
  exists,
  itemKey,
} from "../../../src/scene/kinds/index.ts";
import type { Chart } from "../../../src/analysis/charts/series.ts";
import { SMALL_SCENE } from "../../../src/run/recording.ts";
import { useLab } from "../../../src/store/store.ts";
import { Button } from "../../controls/Button.tsx";
import { Menu, MenuHeading, MenuItem } from "../../controls/Menu.tsx";

/** Of a crowd, only this many balls are listed. */
const FIRST_BALLS = 8;

function Choices({ body, turning }: { body: BodyRef; turning?: boolean }) {
  const { setup, study } = useLab.getState();
  const crowd = movableCount(setup) > SMALL_SCENE;
  const movable = allBodies(setup).filter((one) => bodyMass(setup, one) < Infinity);
  const listed = movable
    .filter((one, place) => !crowd || place < FIRST_BALLS || turns(one) || sameBody(one, body))
    .filter((one) => !turning || turns(one, setup));
  return (
    <>
      {(setup.box ? [...listed, BOX] : listed).map((one) => (
        <MenuItem key={itemKey(one)} checked={sameBody(one, body)} onSelect={() => study(one)}>
          {bodyLabel(one, setup)}
        </MenuItem>
      ))}
      {crowd && !turning && <MenuHeading>Or click any ball on the stage</MenuHeading>}
    </>
  );
}

/** With `turning`, it lists only the bodies that turn. */
export function BodyPicker({
  purpose,
  ...choice
}: {
  body: BodyRef;
  purpose: string;
  turning?: boolean;
}) {
  const label = useLab((lab) => bodyLabel(choice.body, lab.scene));
  return (
    <Menu small name={`${purpose}: ${label}`} label={label}>
      <Choices {...choice} />
    </Menu>
  );
}

/** Why a body has no lines. In a crowd, only the selected ones are recorded. */
function Unrecorded({ body }: { body: BodyRef }) {
  const selected = useLab((lab) => lab.selected.some((other) => sameBody(other, body)));
  const setup = useLab((lab) => lab.setup);
  if (!isInner(body)) return <p>Only a box with a mass is plotted.</p>;
  if (!exists(setup, body)) return null;
  if (bodyMass(setup, body) === Infinity) return <p>A fixed body is not plotted.</p>;
  if (selected) return <p>Recording…</p>;
  return (
    <Button small onClick={() => useLab.getState().study(body)}>
      Record {bodyLabel(body, setup)}
    </Button>
  );
}

/** Beside the title of a chart of one body: whose it is. */
export function ChartedBody(props: { body: BodyRef; turning: boolean; chart: Chart }) {
  const { body, turning, chart } = props;
  const loaded = useLab((lab) => isLoaded(lab.setup, body));
  return (
    <div className="chart-aside">
      {loaded && !turning && chart.unit !== "N" && (
        <p>Of its {body.kind === "die" ? "crossing" : "position"}</p>
      )}
      {chart.series.every(({ pin }) => pin) && <Unrecorded body={body} />}
      <BodyPicker body={body} purpose={`${chart.title} of`} turning={turning} />
    </div>
  );
}
