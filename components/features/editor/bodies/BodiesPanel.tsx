import { useCallback, useEffect, useState } from "react";
import { exists, ITEM_KINDS, ITEMS, type ItemRef } from "../../../../src/scene/kinds/index.ts";
import { useLab } from "../../../../src/store/store.ts";
import { ItemDetails } from "./ItemDetails.tsx";
import { BodyTable } from "./BodyTable.tsx";

export default function BodiesPanel() {
  const [opened, setOpened] = useState<ItemRef | null>(null);
  /** The body whose details were just closed, and whose button takes the focus back. */
  const [closed, setClosed] = useState<ItemRef | null>(null);
  const present = useLab((lab) => opened !== null && exists(lab.setup, opened));
  if (opened && !present) setOpened(null);

  // The details follow the selection. They close at a removal, which renumbers the bodies.
  useEffect(
    () =>
      useLab.subscribe(({ selected, setup }, before) => {
        const picked = selected === before.selected ? undefined : selected.at(-1);
        const isShorter = ITEM_KINDS.some(
          (kind) => ITEMS[kind].count(setup) < ITEMS[kind].count(before.setup),
        );
        if (isShorter) setOpened(null);
        else if (picked && picked.kind !== "box") setOpened((now) => now && picked);
      }),
    [],
  );

  const open = useCallback((body: ItemRef) => {
    setOpened(body);
    setClosed(null);
  }, []);
  function close() {
    setClosed(opened);
    setOpened(null);
  }

  if (!opened || !present) return <BodyTable onOpen={open} returnTo={closed} />;
  return <ItemDetails item={opened} onClose={close} />;
}
