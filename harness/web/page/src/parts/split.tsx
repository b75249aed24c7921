import type { ComponentChildren } from "preact";
import { useRef, useState } from "preact/hooks";
import { recall, remember } from "../core/storage";

interface SplitProps {
  /** Under which its position is remembered. */
  name: string;
  label: string;
  direction: "across" | "down";
  percent: number;
  children: [ComponentChildren, ComponentChildren];
}

export function Split({ name, label, direction, percent, children }: SplitProps) {
  const key = `split ${name} ${direction}`;
  const [moved, setMoved] = useState<Record<string, number>>({});
  const share = moved[key] ?? (Number(recall(key)) || percent);
  const element = useRef<HTMLDivElement>(null);
  const moveTo = (wanted: number) => {
    const bounded = Math.min(85, Math.max(15, wanted));
    remember(key, String(bounded));
    setMoved({ [key]: bounded });
  };
  const onPointerMove = (event: PointerEvent) => {
    const box = element.current?.getBoundingClientRect();
    if (!box || !(event.currentTarget as HTMLElement).hasPointerCapture(event.pointerId)) return;
    const { clientX, clientY } = event;
    moveTo(100 * (direction === "across" ? (clientX - box.left) / box.width : (clientY - box.top) / box.height));
  };
  const onKeyDown = (event: KeyboardEvent) => {
    const step = { ArrowLeft: -4, ArrowUp: -4, ArrowRight: 4, ArrowDown: 4 }[event.key];
    if (step) moveTo(share + step);
  };
  return (
    <div ref={element} class={`split ${direction}`}>
      <div class="pane" style={{ flexBasis: `${share}%` }}>
        {children[0]}
      </div>
      <div
        class="divider"
        role="separator"
        tabIndex={0}
        aria-label={label}
        aria-valuenow={Math.round(share)}
        aria-orientation={direction === "across" ? "vertical" : "horizontal"}
        onKeyDown={onKeyDown}
        onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
        onPointerMove={onPointerMove}
        onDblClick={() => moveTo(percent)}
      />
      <div class="pane" style={{ flexBasis: `${100 - share}%` }}>
        {children[1]}
      </div>
    </div>
  );
}
