import { useState } from "react";
import { exists } from "../../../src/editing/bodies.ts";
import type { BodyRef } from "../../../src/store/state.ts";
import { useLab } from "../../../src/store/store.ts";
import { BodyDetails } from "./BodyDetails.tsx";
import { BodyTable } from "./BodyTable.tsx";

export function BodiesPanel() {
  const [opened, setOpened] = useState<BodyRef | null>(null);
  const present = useLab((lab) => opened !== null && exists(lab.setup, opened));
  if (opened && !present) setOpened(null);
  if (opened && present) return <BodyDetails body={opened} onClose={() => setOpened(null)} />;
  return <BodyTable onOpen={setOpened} />;
}
