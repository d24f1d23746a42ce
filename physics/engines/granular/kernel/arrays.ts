// A crowd's arrays. ../memory.ts lays them out, and sets each variable here to its array's address.
// A side of a contact is a ball's slot, or `ground` plus the number of a fixed shape.
import { Booked, Earlier, Ends, Link, Motion, Numbers, Place, Records } from "./records";

export let booked = changetype<Booked>(0);

// By slot.
export let motion = changetype<Records<Motion>>(0);
export let place = changetype<Records<Place>>(0);
export let earlier = changetype<Records<Earlier>>(0);
export let isMember = changetype<Numbers<u8>>(0);
/** A bit for each colour that the ball's pairs have. */
export let ballColours = changetype<Numbers<u8>>(0);
/** Whether the round in hand moved the ball, and its contacts are yet to be looked at. */
export let isMoved = changetype<Numbers<u8>>(0);
/** The first of the ball's contacts' ends, and of the loads whose lower side it is. */
export let firstEnds = changetype<Numbers<i32>>(0);
export let firstLoads = changetype<Numbers<i32>>(0);

// Lists of slots.
export let members = changetype<Numbers<i32>>(0);
export let pegs = changetype<Numbers<i32>>(0);
export let nearby = changetype<Numbers<i32>>(0);
export let moved = changetype<Numbers<i32>>(0);

// In the order of the strips: each ball, its strip and its height.
export let listed = changetype<Numbers<i32>>(0);
export let strips = changetype<Numbers<f64>>(0);
export let heights = changetype<Numbers<f64>>(0);

// By pair that is near.
export let pairs = changetype<Records<Ends>>(0);
export let pairColours = changetype<Numbers<u8>>(0);

// By contact.
export let ends = changetype<Records<Ends>>(0);
export let secondSides = changetype<Numbers<i32>>(0);
/** The unit normal, which points to the first ball. */
export let normals = changetype<Numbers<v128>>(0);
export let gaps = changetype<Numbers<f64>>(0);
/** The speed of a fixed shape's surface along the normal. */
export let surfaces = changetype<Numbers<f64>>(0);
/** For the solver: the reduced mass, the least speed of parting, and the impulse now and a sweep ago. */
export let inertias = changetype<Numbers<f64>>(0);
export let leastRates = changetype<Numbers<f64>>(0);
export let impulses = changetype<Numbers<f64>>(0);
export let lastImpulses = changetype<Numbers<f64>>(0);
/** All that the step's rounds of impacts have given it. */
export let given = changetype<Numbers<f64>>(0);
/** By each of its two ends: the next end at the same ball. */
export let nextEnds = changetype<Numbers<i32>>(0);

// Lists of contacts: those of the round in hand, and those that any round has given an impulse.
export let chosen = changetype<Numbers<i32>>(0);
export let struck = changetype<Numbers<i32>>(0);

// By load.
export let links = changetype<Records<Link>>(0);
export let forces = changetype<Numbers<f64>>(0);

/** By side: its own restitution, or Infinity if it sets none. */
export let restitutions = changetype<Numbers<f64>>(0);
/** By fixed shape: its radius if it is hollow, and otherwise Infinity. */
export let hollows = changetype<Numbers<f64>>(0);
