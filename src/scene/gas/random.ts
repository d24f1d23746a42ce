/** Uniform numbers from 0 up to 1. */
export type Random = () => number;

/** The finaliser of MurmurHash3: every input bit reaches every output bit. */
function scramble(word: number): number {
  let bits = Math.imul(word ^ (word >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/**
 * A scrambled counter, in whole-number arithmetic so that every engine agrees. Saved scenes
 * depend on these numbers, so they must never change.
 */
export function seededRandom(seed: number, stream = 0): Random {
  let counter = scramble(scramble(seed) + stream);
  return () => {
    counter = (counter + 0x9e3779b9) >>> 0;
    return scramble(counter) / 0x100000000;
  };
}
