import { useEffect, useState } from "preact/hooks";

/** What has arrived for one request, or why nothing will. */
export type Arrival<Value> = { value: Value } | { error: string };

/**
 * Loads something for each of the requests, and again when they or `version` change.
 * @returns The last arrivals with the requests that they answer. They stay on show while `busy`, so nothing flickers.
 */
export function useAnswers<Request, Value>(
  requests: readonly Request[],
  load: (request: Request) => Promise<Value>,
  version = "",
) {
  const key = JSON.stringify([requests, version]);
  const [last, setLast] = useState<{ key: string; requests: readonly Request[]; arrivals: Arrival<Value>[] }>();
  useEffect(() => {
    let current = true;
    const arrive = (request: Request) =>
      load(request).then(
        (value) => ({ value }),
        (error: Error) => ({ error: error.message }),
      );
    Promise.all(requests.map(arrive)).then((arrivals) => current && setLast({ key, requests, arrivals }));
    return () => {
      current = false;
    };
  }, [key]);
  return { ...last, busy: last?.key !== key };
}
