import { TraceWriter, type Trace } from "./trace.ts";

/** Writes one trace for each way of measuring the same source. */
export class ChannelWriter<Name extends string, Source> {
  private readonly channels: {
    name: string;
    measure: (source: Source) => number;
    trace: TraceWriter;
  }[];

  constructor(measures: Record<Name, (source: Source) => number>) {
    this.channels = Object.entries<(source: Source) => number>(measures).map(([name, measure]) => ({
      name,
      measure,
      trace: new TraceWriter(),
    }));
  }

  get thinned(): boolean {
    return this.channels.some(({ trace }) => trace.thinned);
  }

  add(t: number, source: Source): void {
    for (const { measure, trace } of this.channels) trace.add(t, measure(source));
  }

  read(): Record<Name, Trace> {
    const traces: Record<string, Trace> = {};
    for (const { name, trace } of this.channels) traces[name] = trace.read();
    return traces;
  }
}
