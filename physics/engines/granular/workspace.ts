import type { Flights } from "../ballistic/flights.ts";
import type { EventPredictor } from "../ballistic/predictor.ts";
import type { Islands } from "../islands/islands.ts";
import { Contacts } from "./contacts.ts";
import { Fixtures } from "./fixtures.ts";
import { Grains } from "./grains.ts";
import { History } from "./history.ts";
import { Loads } from "./loads.ts";
import { Pairs } from "./pairs.ts";
import { GrainSolver } from "./solver.ts";
import { Strips } from "./strips.ts";
import { Survey } from "./survey.ts";

/** What the phases of a crowd's step work on. Only `grains`, `loads` and `history` outlast the step. */
export class Workspace {
  readonly flights: Flights;
  readonly predictor: EventPredictor;
  readonly islands: Islands;
  readonly grains: Grains;
  readonly loads: Loads;
  readonly history: History;
  readonly fixtures: Fixtures;
  readonly survey: Survey;
  readonly strips: Strips;
  readonly pairs: Pairs;
  readonly contacts: Contacts;
  readonly solver: GrainSolver;
  /** The balls that have just come from an island with loads. */
  readonly arrivals = new Set<number>();

  constructor(flights: Flights, predictor: EventPredictor, islands: Islands) {
    const grains = new Grains(flights);
    this.flights = flights;
    this.predictor = predictor;
    this.islands = islands;
    this.grains = grains;
    this.loads = new Loads(grains.ground);
    this.history = new History(grains);
    this.fixtures = new Fixtures(flights, grains, [...islands.fixedParts.values()]);
    this.survey = new Survey(flights, grains, this.fixtures);
    this.strips = new Strips(grains, this.survey);
    this.pairs = new Pairs(grains);
    this.contacts = new Contacts(grains);
    this.solver = new GrainSolver(this.contacts);
  }
}
