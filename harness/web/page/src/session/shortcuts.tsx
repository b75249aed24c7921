import { useLayoutEffect } from "preact/hooks";
import { t } from "../core/words";
import { Dialog } from "../parts/dialog";

export const MOD = /Mac|iPad/.test(navigator.userAgent) ? "⌘" : "Ctrl";

export type Command = "run" | "submit" | "stop" | "save" | "editor" | "previous" | "next" | "keys";

/** By the key's place, so that they work while Korean is being typed. */
const commands: Record<string, Command> = {
  "Mod+Enter": "run",
  "Mod+Shift+Enter": "submit",
  "Alt+KeyX": "stop",
  "Mod+KeyS": "save",
  "Alt+KeyI": "editor",
  "Alt+Comma": "previous",
  "Alt+Period": "next",
  "F1": "keys",
};

export function useShortcuts(actions: Record<Command, () => void>): void {
  useLayoutEffect(() => {
    const onKeyDown = (event: KeyboardEvent) => {
      const held = [(event.ctrlKey || event.metaKey) && "Mod", event.altKey && "Alt", event.shiftKey && "Shift"];
      const command = commands[[...held.filter(Boolean), event.code.replace("Numpad", "")].join("+")];
      if (!command || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      if (!event.repeat) actions[command]();
    };
    addEventListener("keydown", onKeyDown);
    return () => removeEventListener("keydown", onKeyDown);
  });
}

export function ShortcutList({ onClose }: { onClose: () => void }) {
  const rows: [string, string[]][] = [
    [t("Run"), [MOD, "Enter"]],
    [t("Submit"), [MOD, "Shift", "Enter"]],
    [t("Stop"), ["Alt", "X"]],
    [t("Previous problem"), ["Alt", ","]],
    [t("Next problem"), ["Alt", "."]],
    [t("Go to the editor"), ["Alt", "I"]],
    [t("Leave the editor"), ["Esc", "Tab"]],
    [t("Next error"), ["F8"]],
    [t("Find and replace"), [MOD, "F"]],
    [t("Comment out"), [MOD, "/"]],
    [t("Keyboard shortcuts"), ["F1"]],
  ];
  return (
    <Dialog title={t("Keyboard shortcuts")} onClose={onClose}>
      <table class="list">
        <tbody>
          {rows.map(([name, keys]) => (
            <tr key={name}>
              <td>{name}</td>
              <td class="number">
                {keys.map((key) => (
                  <kbd>{key}</kbd>
                ))}
              </td>
            </tr>
          ))}
        </tbody>
      </table>
    </Dialog>
  );
}
