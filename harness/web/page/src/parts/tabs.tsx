import type { ComponentChildren } from "preact";

interface TabsProps<Key extends string> {
  label: string;
  tabs: { key: Key; title: ComponentChildren }[];
  chosen: Key;
  onChoose: (key: Key) => void;
  look?: "tabs" | "pills";
}

/** One stop for the Tab key; the arrows move among them. */
export function Tabs<Key extends string>({ label, tabs, chosen, onChoose, look = "tabs" }: TabsProps<Key>) {
  const onKeyDown = (event: KeyboardEvent) => {
    const step = { ArrowRight: 1, ArrowLeft: tabs.length - 1 }[event.key];
    if (step === undefined) return;
    event.preventDefault();
    const index = (tabs.findIndex(({ key }) => key === chosen) + step) % tabs.length;
    const next = tabs[index];
    if (next) onChoose(next.key);
    (event.currentTarget as HTMLElement).querySelectorAll("button")[index]?.focus();
  };
  return (
    <div class={look} role="tablist" aria-label={label} onKeyDown={onKeyDown}>
      {tabs.map(({ key, title }) => (
        <button
          key={key}
          type="button"
          role="tab"
          aria-selected={key === chosen}
          tabIndex={key === chosen ? 0 : -1}
          onClick={() => onChoose(key)}
        >
          {title}
        </button>
      ))}
    </div>
  );
}
