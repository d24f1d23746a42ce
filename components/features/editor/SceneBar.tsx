import { isBody } from "../../../src/scene/kinds/index.ts";
import { type ReactNode, useMemo, useState } from "react";
import { isSolid } from "../../../physics/index.ts";
import { isMassHidden } from "../../../src/analysis/visibility/policy.ts";
import { whyLocked } from "../../../src/assignment/locks.ts";
import { freeDials, keyOf } from "../../../src/features/parameters/dials.ts";
import { slidersOf } from "../../../src/features/parameters/sliders.ts";
import {
  ALL_BOUNCES,
  BOUNCES,
  bounceLabel,
  bounceOf,
  canStick,
  hitsWith,
  wallRestitution,
  withBounce,
  type Bounce,
} from "../../../src/scene/edits/bounces.ts";
import type { Scene } from "../../../src/scene/scene.ts";
import { useLab, type Lab } from "../../../src/store/store.ts";
import { announce } from "../../controls/Fields.tsx";
import { Padlock } from "../../controls/Locked.tsx";
import { Segmented } from "../../controls/Segmented.tsx";
import { DialSlider } from "./DialSlider.tsx";
import "./scene-bar.css";

function whyFixed({ lesson, concealed }: Lab): string | null {
  return lesson && concealed ? "You can change this after the reveal." : null;
}

function describeBounce(scene: Scene, bounce: Bounce): string {
  const restitution = `Restitution ${BOUNCES[bounce]}`;
  if (hitsWith(scene) === "walls") return `${restitution} at the walls`;
  const joins =
    BOUNCES[bounce] === 0 && canStick(scene)
      ? `, and ${scene.blocks ? "bodies" : "balls"} that meet stay joined`
      : "";
  const walls = scene.box ? `. The walls stay at ${wallRestitution(scene)}` : "";
  return `${restitution} between bodies${joins}${walls}`;
}

function Bounces({ scene }: { scene: Scene }) {
  const locked = useLab((lab) => whyLocked(lab, "restitution"));
  const reason = useLab(whyFixed) ?? locked;
  const hits = hitsWith(scene);
  if (!hits) return null;
  const options = ALL_BOUNCES.map((bounce) => ({
    value: bounce,
    label: bounceLabel(scene, bounce),
    title: reason ?? describeBounce(scene, bounce),
  }));
  return (
    <fieldset className="bounces" disabled={reason !== null}>
      {locked && <Padlock />}
      <Segmented<Bounce | "">
        label={hits === "walls" ? "Hits on the walls" : "Hits between bodies"}
        options={options}
        value={bounceOf(scene) ?? ""}
        onChange={(bounce) =>
          bounce && announce(useLab.getState().editScene((now) => withBounce(now, bounce)))
        }
      />
    </fieldset>
  );
}

function Sliders({ scene }: { scene: Scene }) {
  const assignment = useLab((lab) => lab.assignment);
  const hiddenBall = useLab((lab) => lab.hiddenBall);
  const reason = useLab(whyFixed);
  const dials = useMemo(
    () =>
      freeDials({ assignment, scene }).filter(
        ({ parameter }) =>
          parameter.kind !== "mass" ||
          !isBody(parameter.body) ||
          !isMassHidden({ hiddenBall }, parameter.body),
      ),
    [assignment, scene, hiddenBall],
  );
  const [chosen, setChosen] = useState(() => ({ dials, sliders: slidersOf(scene, dials) }));
  if (chosen.dials !== dials)
    setChosen({ dials, sliders: slidersOf(scene, dials, chosen.sliders) });
  return chosen.sliders.shown.map(({ key, stops }) => {
    const dial = dials.find(({ parameter }) => keyOf(parameter) === key);
    return dial && <DialSlider key={key} dial={dial} stops={stops} whyFixed={reason} />;
  });
}

/**
 * The scene's most telling values as sliders, and its kind of hit. Nothing sticks in space, so there
 * the slider of restitution is enough, and `inSpace` takes the place of the kinds.
 */
export function SceneBar({ inSpace }: { inSpace: ReactNode }) {
  const scene = useLab((lab) => lab.scene);
  const sceneEpoch = useLab((lab) => lab.sceneEpoch);
  // A range that was shared with a mass would give that mass away once it is hidden.
  const hiddenBall = useLab((lab) => lab.hiddenBall);
  return (
    <div className="scene-bar">
      <div className="scene-sliders">
        <Sliders key={`${sceneEpoch} ${hiddenBall}`} scene={scene} />
      </div>
      {isSolid(scene) ? inSpace : <Bounces scene={scene} />}
    </div>
  );
}
