import type { ReactNode } from "react";
import { toVector, type JointKind, type Vector } from "../../../physics/index.ts";
import type { PieceName } from "../../../src/features/building/pieces.ts";
import { JOINT_KINDS } from "../../../src/scene/kinds/joint.ts";
import { useLab } from "../../../src/store/store.ts";
import { useJointTool } from "../core/apparatus.ts";
import { useStage } from "../core/stage-context.ts";
import {
  PaletteEntry,
  SHELF_PICTURES,
  type ShelfName,
  type ShelfProps,
} from "../input/PaletteEntry.tsx";
import { addPiece, unitFor } from "./adding.ts";
import { underWay } from "./presses.ts";
import "./index.tsx";

interface Entry {
  piece: PieceName;
  label: string;
  picture: ReactNode;
  /** The width of its picture on the stage, in units. */
  across: number;
}

const LINE = { fill: "none", stroke: "currentColor", strokeLinecap: "round" } as const;
const WOOD = { fill: "#e0b878", stroke: "#96601a", strokeWidth: 1.2 };
const hung = (width: number) => (
  <>
    <path d="M-8-11H6" {...LINE} strokeWidth="2" />
    <path d="M-1-11L4 5" {...LINE} strokeWidth={width} />
    <circle cx="5" cy="7" r="4.5" fill="#c85200" />
  </>
);

const SHELVES: Record<ShelfName, Entry[]> = {
  Shapes: [
    {
      piece: "block",
      label: "Block",
      across: 4.4,
      picture: <path d="M-11-6H11V6H-11z" {...WOOD} />,
    },
    {
      piece: "wedge",
      label: "Wedge",
      across: 10,
      picture: <path d="M-10-6L11 5H-10z" {...WOOD} />,
    },
    {
      piece: "ramp",
      label: "Ramp",
      across: 13,
      picture: <path d="M-11-5.5L11 5.5" {...LINE} strokeWidth="2.4" />,
    },
    {
      piece: "curved ramp",
      label: "Curve",
      across: 12,
      picture: <path d="M-10-10A20 20 0 0010 10" {...LINE} strokeWidth="2.4" />,
    },
    {
      piece: "peg",
      label: "Peg",
      across: 2,
      picture: <circle r="5" fill="#8b98a9" stroke="currentColor" strokeWidth="1.5" />,
    },
    {
      piece: "lump of clay",
      label: "Clay",
      across: 1.6,
      picture: <path d="M-8 1C-9-6-3-6 0-8S9-5 8 0 6 8 0 7-7 7-8 1z" fill="#b5623c" />,
    },
    {
      piece: "piston",
      label: "Piston",
      across: 4,
      picture: (
        <>
          <path d="M11-8H-11V8H11" {...LINE} strokeWidth="1.8" />
          <path d="M1-6.5H6V6.5H1z" {...WOOD} />
        </>
      ),
    },
  ],
  Joints: [
    { piece: "spring", label: "Spring", across: 3, picture: SHELF_PICTURES.Joints },
    { piece: "string", label: "String", across: 3, picture: hung(1) },
    { piece: "rod", label: "Rod", across: 3, picture: hung(3) },
    {
      piece: "pin",
      label: "Pin",
      across: 3,
      picture: (
        <>
          <path d="M-11-4H11V4H-11z" {...WOOD} />
          <circle r="3.5" fill="#fff" stroke="#17202b" strokeWidth="2" />
        </>
      ),
    },
    {
      piece: "slider",
      label: "Slider",
      across: 3,
      picture: (
        <>
          <path d="M-11 0H11M-11-4V4M11-4V4" {...LINE} strokeWidth="1.8" />
          <path d="M-5-5H5V5H-5z" {...WOOD} />
        </>
      ),
    },
  ],
};

const isJoint = (piece: PieceName): piece is JointKind =>
  JOINT_KINDS.some((kind) => kind === piece);

/** One group of the palette, opened. It calls `onDone` once a piece has been chosen. */
export default function PieceShelf({ name, onDone }: ShelfProps) {
  const { viewpoint: view } = useStage();

  /** A click on a joint lets the next drag draw it. A key joins what is selected. */
  function add(piece: PieceName, place: Vector | undefined, byPointer: boolean) {
    const { setup, pause, seek, select } = useLab.getState();
    const hasBodies = setup.radii.length + setup.dice.length + setup.blocks.length > 0;
    onDone();
    if (place || !byPointer || !hasBodies || !isJoint(piece)) return addPiece(piece, view, place);
    pause();
    seek(0);
    select(null);
    underWay.sketch = [];
    useJointTool.setState(piece);
  }

  return SHELVES[name].map(({ piece, label, picture, across }) => (
    <PaletteEntry
      key={piece}
      {...{ label, picture }}
      noun={piece}
      hint={isJoint(piece) ? `Drop a ${piece} on a body, or click and then draw it` : undefined}
      across={() => across * unitFor(view)}
      onAdd={(place, byPointer) => add(piece, place && toVector(place), byPointer)}
    />
  ));
}
