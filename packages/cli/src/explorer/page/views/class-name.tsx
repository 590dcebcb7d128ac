import { useLayoutEffect, useRef } from "preact/hooks";
import { titleOf, UNASSIGNED, type VerbClass } from "../state/classes.ts";
import { nameIsTaken, renameClass, tidyName } from "../state/editing.ts";

function NameField({ one, close }: { one: VerbClass; close(): void }) {
  const field = useRef<HTMLInputElement>(null);
  const cancelled = useRef(false);
  useLayoutEffect(() => {
    field.current!.focus();
    field.current!.select();
  }, []);

  function check(): void {
    const name = tidyName(field.current!.value);
    const taken = name !== "" && name !== titleOf(one) && nameIsTaken(name, one.id);
    field.current!.setCustomValidity(taken ? "Another class has this name." : "");
  }

  function onKeyDown({ key, isComposing }: KeyboardEvent): void {
    cancelled.current = key === "Escape";
    const accepted = key === "Enter" && !isComposing && field.current!.reportValidity();
    if (cancelled.current || accepted) field.current!.closest("article")!.focus();
  }

  function onBlur(): void {
    const name = tidyName(field.current!.value);
    if (!cancelled.current && field.current!.validity.valid && name !== titleOf(one)) renameClass(one, name);
    close();
  }

  return (
    <input
      ref={field}
      aria-label="Name of the class"
      defaultValue={titleOf(one)}
      onInput={check}
      onKeyDown={onKeyDown}
      onBlur={onBlur}
    />
  );
}

interface ClassNameProps {
  one: VerbClass;
  tabIndex: number;
  renaming: boolean;
  setRenaming(renaming: boolean): void;
}

export function ClassName({ one, tabIndex, renaming, setRenaming }: ClassNameProps) {
  if (one.id === UNASSIGNED) return <h2>{titleOf(one)}</h2>;
  if (renaming) return <NameField one={one} close={() => setRenaming(false)} />;
  return (
    <h2>
      <button type="button" class="name" tabIndex={tabIndex} title="Rename (r)" onClick={() => setRenaming(true)}>
        {titleOf(one)}
      </button>
    </h2>
  );
}
