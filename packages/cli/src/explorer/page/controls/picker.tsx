import { useState } from "preact/hooks";

export interface Suggestion {
  text: string;
  detail: string;
  choose(): void;
}

interface PickerProps {
  id: string;
  label: string;
  /** The key that reaches it. */
  shortcut?: string;
  suggest(query: string): Suggestion[];
}

/** A field with suggestions. After a choice or Escape, the focus goes back to where it came from. */
export function Picker({ id, label, shortcut, suggest }: PickerProps) {
  const [query, setQuery] = useState("");
  const [active, setActive] = useState(0);
  const [focus, setFocus] = useState<{ from: EventTarget | null }>();
  const suggestions = focus ? suggest(query) : [];
  const open = suggestions.length > 0 || (focus !== undefined && query.trim() !== "");

  function finish(suggestion?: Suggestion): void {
    setQuery("");
    setActive(0);
    document.getElementById(id)?.blur();
    if (focus?.from instanceof HTMLElement) focus.from.focus({ preventScroll: true });
    suggestion?.choose();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowDown: 1, ArrowUp: suggestions.length - 1 }[event.key];
    if (event.isComposing) return;
    if (step !== undefined) setActive((active + step) % (suggestions.length || 1));
    else if (event.key === "Escape") finish();
    else if (event.key === "Enter" && suggestions[active]) finish(suggestions[active]);
    else return;
    event.preventDefault();
  }

  return (
    <div class="picker">
      <input
        id={id}
        role="combobox"
        aria-label={label}
        aria-expanded={open}
        aria-controls={`${id}-list`}
        aria-activedescendant={suggestions[active] && `${id}-${active}`}
        placeholder={label}
        autocomplete="off"
        autocapitalize="none"
        spellcheck={false}
        value={query}
        onInput={({ currentTarget }) => {
          setQuery(currentTarget.value);
          // A window that is not in front gets no focus events.
          setFocus(focus ?? { from: null });
          setActive(0);
        }}
        onFocus={({ relatedTarget }) => setFocus({ from: relatedTarget })}
        onBlur={() => setFocus(undefined)}
        onKeyDown={onKeyDown}
      />
      {shortcut && <kbd>{shortcut}</kbd>}
      <div id={`${id}-list`} role="listbox" aria-label={label} hidden={!open}>
        {suggestions.map((suggestion, at) => (
          <div
            key={at}
            id={`${id}-${at}`}
            role="option"
            tabIndex={-1}
            aria-selected={at === active}
            onMouseDown={(event) => {
              event.preventDefault();
              finish(suggestion);
            }}
          >
            <span>{suggestion.text}</span> <span class="quiet">{suggestion.detail}</span>
          </div>
        ))}
        {open && suggestions.length === 0 && <p class="quiet">Nothing of that name was found.</p>}
      </div>
    </div>
  );
}
