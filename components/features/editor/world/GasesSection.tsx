import { addGas } from "../../../../src/scene/edits/additions.ts";
import { originOf } from "../../../../src/scene/edits/continuation.ts";
import { remembered } from "../../../../src/scene/edits/world-edits.ts";
import {
  changedBalls,
  GAS_FIELDS,
  gasColor,
  REGION_FIELDS,
  type SceneGas,
} from "../../../../src/scene/kinds/gas.ts";
import type { Scene } from "../../../../src/scene/scene.ts";
import type { Refusal } from "../../../../src/store/document.ts";
import { useLab } from "../../../../src/store/store.ts";
import { Button } from "../../../controls/Button.tsx";
import { ColorField } from "../../../controls/ColorField.tsx";
import { Icon } from "../../../controls/Icon.tsx";
import { NumberField } from "../../../controls/NumberField.tsx";
import { Segmented } from "../../../controls/Segmented.tsx";
import { announce, Field } from "../../../controls/Fields.tsx";
import { inputsFor, optionsOf } from "../field-inputs.tsx";
import { RemoveButton } from "./RemoveButton.tsx";

type Edit = (patch: Partial<SceneGas>) => Refusal;

const DISTRIBUTIONS = optionsOf(GAS_FIELDS.distribution);

const REGIONS = [
  { value: "box", label: "Whole box" },
  { value: "part", label: "Region" },
] as const;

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
  const input =
    region &&
    inputsFor(REGION_FIELDS, region, (patch) => edit({ region: { ...region, ...patch } }), {
      owner,
    });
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
      {input?.("position")}
      {input?.("size")}
    </>
  );
}

function Gas({ scene, index }: { scene: Scene; index: number }) {
  const gas = scene.gas[index];
  const owner = `Gas ${index + 1}`;
  const changed = changedBalls(gas).length;
  const edit: Edit = (patch) => useLab.getState().editGas(index, patch);
  const input = inputsFor(GAS_FIELDS, gas, edit, { owner });
  return (
    <div className="form-entry">
      <strong>{owner}</strong>
      {input("count")}
      {input("radius")}
      {input("mass")}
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
          onChange={(word) =>
            announce(edit({ distribution: GAS_FIELDS.distribution.read(word, "") }))
          }
        />
      </Field>
      <Region scene={scene} gas={gas} owner={owner} edit={edit} />
      {input("seed")}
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
