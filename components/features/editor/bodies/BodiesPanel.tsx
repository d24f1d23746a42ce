import { useCallback, useEffect, useState } from "react";
import { bodyCount, exists, isInner, type BodyRef } from "../../../../src/scene/kinds/index.ts";
import { useLab } from "../../../../src/store/store.ts";
import { BodyDetails } from "./BodyDetails.tsx";
import { BodyTable } from "./BodyTable.tsx";

export default function BodiesPanel() {
  const [opened, setOpened] = useState<BodyRef | null>(null);
  /** The body whose details were just closed, and whose button takes the focus back. */
  const [closed, setClosed] = useState<BodyRef | null>(null);
  const present = useLab((lab) => opened !== null && exists(lab.setup, opened));
  if (opened && !present) setOpened(null);

  // The details follow the selection. They close at a removal, which renumbers the bodies.
  useEffect(
    () =>
      useLab.subscribe(({ selected, setup }, before) => {
        const picked = selected === before.selected ? undefined : selected.at(-1);
        if (bodyCount(setup) < bodyCount(before.setup)) setOpened(null);
        else if (picked && isInner(picked)) setOpened((now) => now && picked);
      }),
    [],
  );

  const open = useCallback((body: BodyRef) => {
    setOpened(body);
    setClosed(null);
  }, []);
  function close() {
    setClosed(opened);
    setOpened(null);
  }

  if (!opened || !present) return <BodyTable onOpen={open} returnTo={closed} />;
  return <BodyDetails body={opened} onClose={close} />;
}
