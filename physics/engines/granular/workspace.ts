import type { Flights } from "../ballistic/flights.ts";
import type { EventPredictor } from "../ballistic/predictor.ts";
import type { Islands } from "../islands/islands.ts";
import { Contacts } from "./contacts.ts";
import { Fixtures } from "./fixtures.ts";
import { Grains } from "./grains.ts";
import { History } from "./history.ts";
import { Loads } from "./loads.ts";
import { CrowdMemory } from "./memory.ts";
import { Strips } from "./strips.ts";
import { Survey } from "./survey.ts";

/** At first there is room for the three contacts that each packed ball has, for up to so many balls. */
const FIRST_BALLS = 3000;

/** What the phases of a crowd's step work on. Only `grains`, `loads` and `history` outlast the step. */
export class Workspace {
  readonly flights: Flights;
  readonly predictor: EventPredictor;
  readonly islands: Islands;
  readonly memory: CrowdMemory;
  readonly grains: Grains;
  readonly loads: Loads;
  readonly history: History;
  readonly fixtures: Fixtures;
  readonly survey: Survey;
  readonly strips: Strips;
  readonly contacts: Contacts;
  /** The balls that have just come from an island with loads. */
  readonly arrivals = new Set<number>();

  constructor(flights: Flights, predictor: EventPredictor, islands: Islands) {
    const { setup, ballCount, pegs, gx, gy } = flights;
    const wallCount = setup.box ? 4 : 0;
    const inside = [...islands.fixedParts.values()].flatMap(({ id, part }) =>
      id < 0 ? [] : part.shapes,
    );
    const capacity = 3 * Math.min(FIRST_BALLS, ballCount - pegs.length);
    const memory = new CrowdMemory(
      { balls: ballCount, pegs: pegs.length, shapes: wallCount + inside.length, capacity },
      { wallCount, gx, gy, restitution: setup.restitution },
    );
    const grains = new Grains(flights, memory);
    this.memory = memory;
    this.flights = flights;
    this.predictor = predictor;
    this.islands = islands;
    this.grains = grains;
    this.loads = new Loads(memory);
    this.history = new History(grains);
    this.fixtures = new Fixtures(flights, memory, grains, inside);
    this.survey = new Survey(flights, memory, grains, this.fixtures);
    this.strips = new Strips(memory, grains, this.survey);
    this.contacts = new Contacts(memory);
  }
}
