// The form of each sort of item, beside its name and colour.
import { fieldsIn } from "../../../../src/scene/fields/field.ts";
import { type Scene } from "../../../../src/scene/scene.ts";
import { startLength } from "../../../../src/scene/edits/joint-edits.ts";
import {
  bodyIn,
  bodyLabel,
  type BodyRef,
  itemIn,
  type ItemRef,
  KINDS,
  sizeOf,
  turns,
} from "../../../../src/scene/kinds/index.ts";
import {
  bodyNamed,
  JOINT,
  JOINT_FIELDS,
  JOINT_SETTINGS,
} from "../../../../src/scene/kinds/joint.ts";
import { RAMP, RAMP_FIELDS } from "../../../../src/scene/kinds/ramp.ts";
import { showsLook } from "../../../../src/scene/kinds/kind.ts";
import { useLab } from "../../../../src/store/store.ts";
import { roundToFigures } from "../../../../src/text/numbers.ts";
import { Locked } from "../../../controls/Locked.tsx";
import { inputsFor } from "../field-inputs.tsx";
import { ForceFields } from "../ForceFields.tsx";
import { MotionFields } from "../MotionFields.tsx";
import { SurfaceFields } from "../SurfaceFields.tsx";
import { LoadFields } from "./LoadFields.tsx";

const editOf = (item: ItemRef) => (patch: object) => useLab.getState().editBody(item, patch);

/** Bumpers, and the balls of a gas, take none of it. */
const takesApparatus = (scene: Scene, body: BodyRef) =>
  !scene.bumper && Boolean(itemIn(scene, body));

const FLAGS = {
  fixed: "Infinitely heavy: it keeps its velocity and spin",
  sticky: "Joins the first movable body that it meets",
  pips: "Makes it a die, which can be thrown many times",
};

export function BodyFlags({ body }: { body: BodyRef }) {
  const scene = useLab((lab) => lab.scene);
  const fields = fieldsIn(scene, KINDS[body.kind].fields);
  const values: Record<string, unknown> = { ...bodyIn(scene, body) };
  const input = inputsFor(fields, values, editOf(body), { owner: bodyLabel(body, scene), body });
  return (
    <div className="details-flags">
      {takesApparatus(scene, body) &&
        Object.entries(FLAGS).map(([key, hint]) => key in fields && input(key, { hint }))}
    </div>
  );
}

export function BodyForm({ body }: { body: BodyRef }) {
  const scene = useLab((lab) => lab.scene);
  const setup = useLab((lab) => lab.setup);
  const { details, sizeField = "" } = KINDS[body.kind];
  const fields = fieldsIn(scene, KINDS[body.kind].fields);
  // The scene does not list a ball of a gas, but the setup has its size.
  const values: Record<string, unknown> = {
    [sizeField]: sizeOf(setup, body),
    ...bodyIn(scene, body),
  };
  const input = inputsFor(fields, values, editOf(body), { owner: bodyLabel(body, scene), body });
  const isPlain = !takesApparatus(scene, body);
  const canTurn = !scene.track && (turns(body, setup) || !isPlain);
  return (
    <>
      {canTurn && <MotionFields body={body} />}
      {details.fields.map((key) => key in values && input(key))}
      {"load" in fields && !values.fixed && <LoadFields body={body} />}
      {canTurn &&
        setup.ballsTurn &&
        !isPlain &&
        "inertiaRatio" in fields &&
        input("inertiaRatio", { placeholder: "0.4" })}
      {!isPlain && <SurfaceFields item={body} />}
      {showsLook(scene, values) && "look" in fields && input("look")}
      {!values.fixed && (
        <Locked by={["world"]}>
          <ForceFields bodies={[body]} />
        </Locked>
      )}
    </>
  );
}

export function RampForm({ item }: { item: ItemRef }) {
  const scene = useLab((lab) => lab.scene);
  // A file's 1.5708 runs as a quarter turn, and must read 90°.
  const bend = useLab((lab) => lab.setup.ramps[item.index]?.bend);
  const input = inputsFor(RAMP_FIELDS, { ...RAMP.listed(scene)[item.index], bend }, editOf(item), {
    owner: bodyLabel(item, scene),
  });
  return (
    <Locked by={["world"]}>
      {input("from")}
      {input("to")}
      {input("bend")}
      <SurfaceFields item={item} />
      <p className="form-note form-line">
        A bend makes it an arc of a circle: 90° is a quarter-pipe.
      </p>
    </Locked>
  );
}

export function JointForm({ item }: { item: ItemRef }) {
  const scene = useLab((lab) => lab.scene);
  const joint = JOINT.listed(scene)[item.index];
  const input = inputsFor(JOINT_FIELDS, joint, editOf(item), { owner: bodyLabel(item, scene) });
  const heading = (end?: string) =>
    `${end ? `On ${bodyLabel(bodyNamed(end), scene)}` : "Anchor"} x, y`;
  const placeholders = {
    stiffness: undefined,
    direction: undefined,
    damping: "0",
    length: String(roundToFigures(startLength(scene, joint), 4)),
  };
  return (
    <Locked by={["world"]}>
      {input("kind")}
      {JOINT_SETTINGS[joint.kind].map((key) => input(key, { placeholder: placeholders[key] }))}
      {input("atA", { heading: heading(joint.a) })}
      {joint.kind !== "slider" && input("atB", { heading: heading(joint.b) })}
      <p className="form-note form-line">
        A point on a body is measured from its position.
        {JOINT_SETTINGS[joint.kind].includes("length") &&
          " An empty length is the distance at the start."}
      </p>
    </Locked>
  );
}
