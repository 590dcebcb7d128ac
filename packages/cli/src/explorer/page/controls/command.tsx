import { notice } from "../state/corrections.ts";

/** The command that gives the same result as a view. A click selects it. */
export function Command({ line }: { line: string }) {
  const copy = () => navigator.clipboard.writeText(line).then(() => (notice.value = "Copied the command"));
  return (
    <p class="command">
      <code>{line}</code>
      <button type="button" class="link" onClick={copy}>
        Copy
      </button>
    </p>
  );
}
