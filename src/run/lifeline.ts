// A worker that the browser ends sends no event. But a lock that it held is then freed.
// Plain http has no locks, and there only a worker's errors are noticed.

export interface Lifeline {
  lifeline: string;
}

/** In the worker: holds a lock for life, and tells the page its name. */
export async function holdLifeline(tell: (message: Lifeline) => void): Promise<void> {
  const lifeline = `impact-lab worker ${crypto.randomUUID()}`;
  await navigator.locks.request(lifeline, () => new Promise(() => tell({ lifeline })));
}

/** In the page: resolves when the worker has ended. */
export async function lifelineCut({ lifeline }: Lifeline): Promise<void> {
  await navigator.locks.request(lifeline, () => {});
}
