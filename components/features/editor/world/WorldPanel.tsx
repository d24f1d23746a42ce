import { Tabs } from "radix-ui";
import { isSolid } from "../../../../physics/index.ts";
import { useLab } from "../../../../src/store/store.ts";
import type { Lock } from "../../../../src/assignment/assignment.ts";
import { Locked } from "../../../controls/Locked.tsx";
import { BoxSection } from "./BoxSection.tsx";
import { ContactSection } from "./ContactSection.tsx";
import { ExplosionsSection } from "./ExplosionsSection.tsx";
import { ForcesSection } from "./ForcesSection.tsx";
import { GasesSection } from "./GasesSection.tsx";
import { MethodSection } from "./MethodSection.tsx";
import { SceneSection } from "./SceneSection.tsx";

const IN_SPACE = {
  Scene: SceneSection,
  Box: BoxSection,
  Contact: ContactSection,
  Forces: ForcesSection,
};

const IN_THE_PLANE = {
  ...IN_SPACE,
  Explosions: ExplosionsSection,
  Gases: GasesSection,
  Method: MethodSection,
};

/** The Scene section locks its fields one by one. */
const LOCKS: Record<string, Lock[]> = { Scene: [], Gases: ["world", "bodies"] };

export default function WorldPanel(props: { section: string; onSection: (name: string) => void }) {
  const sections = useLab((lab) => (isSolid(lab.scene) ? IN_SPACE : IN_THE_PLANE));
  return (
    <Tabs.Root
      className="world"
      orientation="vertical"
      value={props.section in sections ? props.section : "Scene"}
      onValueChange={props.onSection}
    >
      <Tabs.List className="world-sections" aria-label="Parts of the world">
        {Object.keys(sections).map((name) => (
          <Tabs.Trigger key={name} value={name}>
            {name}
          </Tabs.Trigger>
        ))}
      </Tabs.List>
      {Object.entries(sections).map(([name, Section]) => (
        <Tabs.Content key={name} value={name} className="form">
          <Locked by={LOCKS[name] ?? ["world"]}>
            <Section />
          </Locked>
        </Tabs.Content>
      ))}
    </Tabs.Root>
  );
}
