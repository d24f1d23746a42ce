import { lazy, Suspense, type ComponentType, type ReactNode } from "react";

/**
 * A component whose code is fetched when it is first shown, to keep the first load small. It shows
 * `fallback` until then, and also if the fetch fails, which `reportMissingParts` tells the user.
 */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  fallback: ReactNode = null,
) {
  const Loaded = lazy(() => load().catch(() => ({ default: () => fallback })));
  return (props: Props) => (
    <Suspense fallback={fallback}>
      <Loaded {...props} />
    </Suspense>
  );
}
