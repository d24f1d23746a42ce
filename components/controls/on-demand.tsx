import { lazy, Suspense, type ComponentType, type ReactNode } from "react";

/**
 * A component whose code is fetched when it is first shown, to keep the first load small. It shows
 * `fallback` until then, and also if the fetch fails, which `reportMissingParts` tells the user.
 */
export function onDemand<Props extends object>(
  load: () => Promise<{ default: ComponentType<Props> }>,
  fallback: ReactNode | ((props: Props) => ReactNode) = null,
) {
  const Fallback = (props: Props) => (typeof fallback === "function" ? fallback(props) : fallback);
  const Loaded = lazy(() => load().catch(() => ({ default: Fallback })));
  return (props: Props) => (
    <Suspense fallback={<Fallback {...props} />}>
      <Loaded {...props} />
    </Suspense>
  );
}
