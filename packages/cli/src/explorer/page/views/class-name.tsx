import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { tidy } from "../../edits/edits.ts";
import { UNASSIGNED, type VerbClass } from "../state/classes.ts";
import { notice } from "../state/corrections.ts";
import { classNamed, isNoName, mergeClasses, renameClass } from "../state/editing.ts";

function NameField({ one, close }: { one: VerbClass; close(): void }) {
  const field = useRef<HTMLInputElement>(null);
  const cancelled = useRef(false);
  const [typed, setTyped] = useState(one.title);
  useLayoutEffect(() => {
    field.current!.focus();
    field.current!.select();
  }, []);

  function objectionTo(name: string): string | undefined {
    if (name === one.title) return undefined;
    if (isNoName(name)) return name ? `“${name}” stands for no class.` : "A class needs a name.";
    return classNamed(name, one.id) && "Another class has this name.";
  }

  function onKeyDown({ key, isComposing }: KeyboardEvent): void {
    cancelled.current = key === "Escape";
    const accepted = key === "Enter" && !isComposing && !objectionTo(tidy(field.current!.value));
    if (cancelled.current || accepted) field.current!.closest("article")!.focus();
  }

  function onFocusOut({ currentTarget, relatedTarget }: FocusEvent): void {
    if (!field.current || (currentTarget as Element).contains(relatedTarget as Node)) return;
    const name = tidy(field.current.value);
    close();
    if (cancelled.current || name === one.title) return;
    cancelled.current = true;
    if (objectionTo(name)) notice.value = `Not renamed. ${objectionTo(name)}`;
    else renameClass(one, name);
  }

  function merge(into: VerbClass): void {
    cancelled.current = true;
    close();
    mergeClasses(one, into);
  }

  const objection = objectionTo(tidy(typed));
  const other = objection && classNamed(tidy(typed), one.id);
  return (
    <div onFocusOut={onFocusOut}>
      <input
        ref={field}
        aria-label="Name of the class"
        aria-invalid={objection !== undefined}
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
        onKeyDown={onKeyDown}
      />
      {objection && (
        <p role="alert">
          {objection}{" "}
          {other && (
            <button
              type="button"
              class="link"
              onMouseDown={(event) => event.preventDefault()}
              onClick={() => merge(other)}
            >
              Merge the two
            </button>
          )}
        </p>
      )}
    </div>
  );
}

interface ClassNameProps {
  one: VerbClass;
  tabIndex: number;
  renaming: boolean;
  setRenaming(renaming: boolean): void;
}

export function ClassName({ one, tabIndex, renaming, setRenaming }: ClassNameProps) {
  if (one.id === UNASSIGNED) return <h2>{one.title}</h2>;
  if (renaming) return <NameField one={one} close={() => setRenaming(false)} />;
  return (
    <h2>
      <button type="button" class="name" tabIndex={tabIndex} title="Rename (r)" onClick={() => setRenaming(true)}>
        {one.title}
      </button>
    </h2>
  );
}
