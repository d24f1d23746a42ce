import { addGas } from "../../../../src/scene/edits/additions.ts";
import { originOf } from "../../../../src/scene/edits/continuation.ts";
import { withPart } from "../../../../src/scene/edits/scene-edits.ts";
import { remembered } from "../../../../src/scene/edits/world-edits.ts";
import { gasColor, changedBalls, type SceneGas } from "../../../../src/scene/kinds/gas.ts";
import { readTyped } from "../../../../src/text/numbers.ts";
import type { Scene } from "../../../../src/scene/scene.ts";
import type { Refusal } from "../../../../src/store/editing.ts";
import { useLab } from "../../../../src/store/store.ts";
import { Button } from "../../../controls/Button.tsx";
import { ColorField } from "../../../controls/ColorField.tsx";
import { Icon } from "../../../controls/Icon.tsx";
import { NumberField } from "../../../controls/NumberField.tsx";
import { Segmented } from "../../../controls/Segmented.tsx";
import { TextField } from "../../../controls/TextField.tsx";
import { announce, Field, Pair, Quantity } from "../../../controls/Fields.tsx";
import { RemoveButton } from "./RemoveButton.tsx";

type Spread = SceneGas["radius"];
type Edit = (patch: Partial<SceneGas>) => Refusal;

const DISTRIBUTIONS = [
  { value: "maxwell", label: "Maxwell" },
  { value: "equal", label: "Equal" },
] as const;

const REGIONS = [
  { value: "box", label: "Whole box" },
  { value: "part", label: "Region" },
] as const;

function SpreadField(props: {
  label: string;
  unit: string;
  value: Spread;
  onCommit: (to: Spread) => Refusal;
}) {
  function commit(text: string) {
    const [least, most, ...rest] = text
      .split(/to|\.\.|…/)
      .map((part) => readTyped(part, { unit: props.unit }));
    if (rest.length > 0) return "Type a number, or a range such as 0.01 to 0.02.";
    if (typeof least === "string") return least;
    if (typeof most === "string") return most;
    return props.onCommit(most === undefined ? least : [least, most]);
  }
  const value = [props.value].flat().join(" to ");
  return <TextField label={props.label} className="field-spread" value={value} onCommit={commit} />;
}

function Region(props: { scene: Scene; gas: SceneGas; owner: string; edit: Edit }) {
  const { scene, gas, owner, edit } = props;
  const { region } = gas;
  const [width, height] = scene.box?.size ?? [0, 0];
  const leftHalf: SceneGas["region"] = { position: [-width / 4, 0], size: [width / 2, height] };
  function startIn(place: "box" | "part") {
    const { drafts, setDraft } = useLab.getState();
    const name = `${owner} region`;
    const earlier = remembered({ gas: [{ count: 1, region: drafts[name] }] }).gas?.[0].region;
    const refusal = edit({ region: place === "part" ? (earlier ?? leftHalf) : undefined });
    // A remembered region that no longer fits is offered only once.
    setDraft(name, place === "box" ? region : undefined);
    announce(refusal);
  }
  const set = (key: "position" | "size") => (axis: 0 | 1, value: number) =>
    edit({ region: region && { ...region, [key]: withPart(region[key], axis, value) } });
  return (
    <>
      {scene.box && (
        <Field name="Starts in">
          <Segmented
            label={`${owner} starts in`}
            options={REGIONS}
            value={region ? "part" : "box"}
            onChange={startIn}
          />
        </Field>
      )}
      {region && (
        <>
          <Pair
            owner={owner}
            name="Centre"
            unit="m"
            value={region.position}
            onCommit={set("position")}
          />
          <Pair
            owner={owner}
            name="Region"
            parts={["width", "height"]}
            unit="m"
            value={region.size}
            onCommit={set("size")}
          />
        </>
      )}
    </>
  );
}

function Gas({ scene, index }: { scene: Scene; index: number }) {
  const gas = scene.gas[index];
  const owner = `Gas ${index + 1}`;
  const changed = changedBalls(gas).length;
  const edit: Edit = (patch) => useLab.getState().editGas(index, patch);
  return (
    <div className="form-entry">
      <strong>{owner}</strong>
      <Quantity
        owner={owner}
        name="Balls"
        whole
        value={gas.count}
        onCommit={(count) => edit({ count })}
      />
      <Field name="Radius" unit="m">
        <SpreadField
          label={`${owner} radius`}
          unit="m"
          value={gas.radius}
          onCommit={(radius) => edit({ radius })}
        />
      </Field>
      <Field name="Mass" unit="kg">
        <SpreadField
          label={`${owner} mass`}
          unit="kg"
          value={gas.mass}
          onCommit={(mass) => edit({ mass })}
        />
      </Field>
      <Field name="RMS speed" unit="m/s">
        <NumberField
          label={`${owner} speed`}
          unit="m/s"
          value={gas.speed}
          onCommit={(speed) => edit({ speed })}
        />
        <Segmented
          label={`${owner} starting speeds`}
          options={DISTRIBUTIONS}
          value={gas.distribution}
          onChange={(distribution) => announce(edit({ distribution }))}
        />
      </Field>
      <Region scene={scene} gas={gas} owner={owner} edit={edit} />
      <Quantity
        owner={owner}
        name="Seed"
        whole
        value={gas.seed}
        onCommit={(seed) => edit({ seed })}
      />
      <Field name="Colour">
        <ColorField
          label={`${owner} colour`}
          value={gasColor(scene, index)}
          onCommit={(color) => edit({ color })}
        />
      </Field>
      {changed > 0 && !originOf(scene) && (
        <Button
          small
          title="Drops what was set in single balls, and places the gas from its settings"
          onClick={() => announce(edit({ changed: undefined }))}
        >
          Reset {changed === 1 ? "1 ball" : `${changed} balls`}
        </Button>
      )}
      <RemoveButton name={owner} remove={() => useLab.getState().editGas(index, null)} />
    </div>
  );
}

export function GasesSection() {
  const scene = useLab((lab) => lab.scene);
  const add = () => announce(useLab.getState().editScene(addGas));
  return (
    <>
      {scene.gas.map((_, index) => (
        <Gas key={index} scene={scene} index={index} />
      ))}
      <div className="form-add">
        <Button small aria-label="Add a gas" onClick={add}>
          <Icon name="plus" /> Gas
        </Button>
        <p className="form-note">
          Many balls, placed at random. A radius or mass may be a range: 0.01 to 0.02.
        </p>
      </div>
    </>
  );
}
