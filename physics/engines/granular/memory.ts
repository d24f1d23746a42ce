// A crowd's arrays lie in the kernel's memory. A browser allows only about a hundred such memories at
// once, and each replay makes a crowd, so all the crowds of a thread take turns in one.
import { PAGE_BYTES, startKernel, type Kernel } from "./kernel.ts";

/** Each ball takes four numbers of `motion`, `place` and `earlier`. */
export const FIELDS = 4;

/** The first page of its memory is the kernel's own. */
const KERNEL_OWN = PAGE_BYTES;
/** Each array starts a cache line. */
const ALIGNMENT = 64;

type ArrayKind<T> = {
  new (buffer: ArrayBuffer, at: number, length: number): T;
  BYTES_PER_ELEMENT: number;
};
type Allocate = <T>(kind: ArrayKind<T>, length: number) => T;

const bytesOf = (kind: ArrayKind<unknown>, length: number): number =>
  ALIGNMENT * Math.ceil((kind.BYTES_PER_ELEMENT * length) / ALIGNMENT);

/** How many balls, pegs among them and fixed shapes there are, and for how many pairs, contacts or loads there is room. */
interface Sizes {
  balls: number;
  pegs: number;
  shapes: number;
  capacity: number;
}

/** kernel/arrays.ts says what each holds. A list that is written ahead of its count has one to spare. */
function createArrays({ balls, pegs, shapes, capacity }: Sizes, array: Allocate) {
  const slots = balls + 1;
  return {
    booked: array(Float64Array, 6),
    motion: array(Float64Array, FIELDS * slots),
    place: array(Float64Array, FIELDS * balls),
    earlier: array(Float64Array, FIELDS * slots),
    isMember: array(Uint8Array, balls),
    members: array(Int32Array, balls),
    listed: array(Int32Array, balls),
    strips: array(Float64Array, balls),
    heights: array(Float64Array, balls),
    nearby: array(Int32Array, balls),
    pegs: array(Int32Array, pegs),
    pairs: array(Int32Array, 2 * (capacity + 1)),
    pairColours: array(Uint8Array, capacity),
    ballColours: array(Uint8Array, balls),
    ends: array(Int32Array, 2 * capacity),
    normals: array(Float64Array, 2 * capacity),
    gaps: array(Float64Array, capacity),
    surfaces: array(Float64Array, capacity),
    inertias: array(Float64Array, capacity),
    leastRates: array(Float64Array, capacity),
    impulses: array(Float64Array, capacity),
    lastImpulses: array(Float64Array, capacity),
    secondSides: array(Int32Array, capacity),
    restitutions: array(Float64Array, balls + shapes),
    hollows: array(Float64Array, shapes),
    chosen: array(Int32Array, capacity + 1),
    moved: array(Int32Array, slots),
    isMoved: array(Uint8Array, slots),
    firstEnds: array(Int32Array, slots),
    nextEnds: array(Int32Array, 2 * capacity),
    struck: array(Int32Array, capacity),
    given: array(Float64Array, capacity),
    firstLoads: array(Int32Array, balls),
    links: array(Int32Array, 2 * capacity),
    forces: array(Float64Array, capacity),
  };
}

type Arrays = ReturnType<typeof createArrays>;

const ownArray: Allocate = (kind, length) =>
  new kind(new ArrayBuffer(kind.BYTES_PER_ELEMENT * length), 0, length);

function copyArrays(arrays: Arrays, sizes: Sizes, allocate: Allocate): Arrays {
  const copies = createArrays(sizes, allocate);
  for (const name of Object.keys(copies) as (keyof Arrays)[]) copies[name].set(arrays[name]);
  return copies;
}

function bytesOfArrays(sizes: Sizes): number {
  let bytes = 0;
  createArrays(sizes, (kind, length) => {
    bytes += bytesOf(kind, length);
    return ownArray(kind, 0);
  });
  return bytes;
}

/** The thread's kernel, and the crowd whose arrays are in it. It is let go with the last crowd. */
interface Shared {
  started: ReturnType<typeof startKernel> | null;
  holder: CrowdMemory | null;
}

let latest: WeakRef<Shared> | undefined;

function findShared(): Shared {
  const shared = latest?.deref() ?? { started: null, holder: null };
  latest = new WeakRef(shared);
  return shared;
}

export class CrowdMemory {
  /** They can be read at any time, but `claim` and `reserve` replace them, here and in any other crowd. */
  arrays: Arrays;
  private readonly sizes: Sizes;
  /** The kernel's variables that are the same at every step. */
  private readonly constants: Record<string, number>;
  private readonly shared = findShared();

  constructor(sizes: Sizes, constants: Record<string, number>) {
    this.sizes = sizes;
    this.constants = constants;
    this.arrays = createArrays(sizes, ownArray);
    this.moveIn();
  }

  /** To be used only after `claim`. */
  get kernel(): Kernel {
    if (this.shared.holder !== this)
      throw new Error("Another run was advanced in this one's step.");
    return this.shared.started!.exports;
  }

  /** Moves the arrays into the kernel, if they are not there. */
  claim(): void {
    if (this.shared.holder !== this) this.moveIn();
  }

  /** Returns whether it had to make room for this many. The kernel then forgets its pairs and contacts. */
  reserve(count: number): boolean {
    if (count <= this.sizes.capacity) return false;
    this.sizes.capacity = Math.ceil(1.1 * count);
    this.moveIn();
    return true;
  }

  private moveIn(): void {
    const { shared, sizes } = this;
    if (shared.holder)
      shared.holder.arrays = copyArrays(shared.holder.arrays, shared.holder.sizes, ownArray);
    shared.holder = null;
    const bytes = KERNEL_OWN + bytesOfArrays(sizes);
    // Growing a memory would make V8 discard all code that reads a typed array, so a new one is started.
    if (!shared.started || shared.started.buffer.byteLength < bytes)
      shared.started = startKernel(1.5 * bytes);

    const { exports, buffer } = shared.started;
    new Uint8Array(buffer).fill(0, KERNEL_OWN, bytes);
    let end = KERNEL_OWN;
    this.arrays = copyArrays(this.arrays, sizes, (kind, length) => {
      const array = new kind(buffer, end, length);
      end += bytesOf(kind, length);
      return array;
    });
    for (const [name, { byteOffset }] of Object.entries(this.arrays))
      exports[name].value = byteOffset;
    const settings = { ...this.constants, ground: sizes.balls, capacity: sizes.capacity };
    for (const [name, value] of Object.entries(settings)) exports[name].value = value;
    shared.holder = this;
  }
}
