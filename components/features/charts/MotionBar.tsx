import {
  isInner,
  turns,
  isLoaded,
  allBodies,
  bodyCount,
  BOX,
  sameBody,
  bodyLabel,
  type BodyRef,
} from "../../../src/scene/kinds/index.ts";
import type { Chart } from "../../../src/analysis/charts/series.ts";
import { SMALL_SCENE } from "../../../src/run/recording.ts";
import { useLab } from "../../../src/store/store.ts";
import { Button } from "../../controls/Button.tsx";
import { Icon } from "../../controls/Icon.tsx";
import { Segmented } from "../../controls/Segmented.tsx";
import { Menu, MenuHeading, MenuItem } from "../../controls/Menu.tsx";

/** Of a crowd, only this many balls are listed. */
const FIRST_BALLS = 8;

function Choices({ body }: { body: BodyRef }) {
  const { setup, study } = useLab.getState();
  const crowd = bodyCount(setup) > SMALL_SCENE;
  const listed = allBodies(setup).filter(
    (one) => !crowd || turns(one) || one.index < FIRST_BALLS || sameBody(one, body),
  );
  return (
    <>
      {(setup.box ? [...listed, BOX] : listed).map((one) => (
        <MenuItem key={bodyLabel(one)} checked={sameBody(one, body)} onSelect={() => study(one)}>
          {bodyLabel(one)}
        </MenuItem>
      ))}
      {crowd && <MenuHeading>Or click any ball on the stage</MenuHeading>}
    </>
  );
}

export function BodyPicker({ body, purpose }: { body: BodyRef; purpose: string }) {
  return (
    <Menu small name={`${purpose}: ${bodyLabel(body)}`} label={bodyLabel(body)}>
      <Choices body={body} />
    </Menu>
  );
}

const PARTS = [
  { value: "position", label: "x, y" },
  { value: "angle", label: "θ" },
] as const;

/** Why a body has no lines. In a crowd, only the selected ones are recorded. */
function Unrecorded({ body }: { body: BodyRef }) {
  const selected = useLab((lab) => lab.selected.some((other) => sameBody(other, body)));
  if (!isInner(body)) return <p>Only a box with a mass is plotted.</p>;
  if (selected) return <p>Recording…</p>;
  return (
    <Button small onClick={() => useLab.getState().study(body)}>
      Record {bodyLabel(body)}
    </Button>
  );
}

/** Above the charts of one body's motion: whose they are, and the way back to the usual ones. */
export function MotionBar(props: { body: BodyRef; part: "position" | "angle"; chart: Chart }) {
  const { body, part, chart } = props;
  const setCharts = useLab((lab) => lab.setCharts);
  const loaded = useLab((lab) => isLoaded(lab.setup, body));
  return (
    <div className="chart-bar motion-bar">
      <BodyPicker body={body} purpose="Motion of" />
      {turns(body) && (
        <Segmented
          label="Coordinates"
          value={part}
          options={PARTS}
          onChange={(motion) => setCharts({ motion, enlarged: null })}
        />
      )}
      {loaded && part === "position" && <p>Of its crossing.</p>}
      {chart.series.every(({ pin }) => pin) && <Unrecorded body={body} />}
      <Button small onClick={() => setCharts({ motion: null, enlarged: null })}>
        <Icon name="left" /> Momentum and energy
      </Button>
    </div>
  );
}
