// How numbers lie in the kernel's memory. A vector is a `v128` of two doubles, x and y.

@unmanaged
export class Numbers<T> {
  [key: number]: T;

  @operator("[]")
  get(index: i32): T {
    return load<T>(changetype<usize>(this) + (index << alignof<T>()));
  }

  @operator("[]=")
  set(index: i32, value: T): void {
    store<T>(changetype<usize>(this) + (index << alignof<T>()), value);
  }

  /** This double and the next. */
  two(index: i32): v128 {
    return v128.load(changetype<usize>(this) + (index << 3));
  }

  setTwo(index: i32, values: v128): void {
    v128.store(changetype<usize>(this) + (index << 3), values);
  }

  fillBytes(byte: u8, count: i32): void {
    memory.fill(changetype<usize>(this), byte, count << alignof<T>());
  }
}

/** Records that lie one after another. */
@unmanaged
export class Records<T> {
  [key: number]: T;

  @operator("[]")
  get(index: i32): T {
    return changetype<T>(changetype<usize>(this) + index * offsetof<T>());
  }
}

@unmanaged
export class Motion {
  velocity!: v128;
  inverseMass!: f64;
  radius!: f64;
}

@unmanaged
export class Place {
  position!: v128;
  /** The acceleration that the ball's loads give it. */
  lift!: v128;
}

/** A ball's velocity before a solve, and after the sweep before last. */
@unmanaged
export class Earlier {
  start!: v128;
  last!: v128;
}

/** Two slots. In a contact the second is `ground` for whatever is fixed. */
@unmanaged
export class Ends {
  first!: i32;
  second!: i32;
}

@unmanaged
export class Link {
  higherSide!: i32;
  /** The next load that has the same lower side. */
  next!: i32;
}

/** What has been booked since the crowd's ledger last took it. */
@unmanaged
export class Booked {
  dissipated!: f64;
  work!: f64;
  /** From all that is fixed. */
  impulse!: v128;
  angular!: f64;
  wallImpulse!: f64;
}

export const NONE = -1;
