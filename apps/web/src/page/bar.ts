// The three suggestions. A tap picks one, and holding it forgets it.

import type { Suggestion } from "../runtime/predictor";
import { HOLD_MS } from "./keys";

export class Bar {
  suggestions: Suggestion[] = [];
  private readonly buttons: HTMLButtonElement[];

  constructor(
    root: HTMLElement,
    onPick: (suggestion: Suggestion) => void,
    onForget: (suggestion: Suggestion) => void,
  ) {
    this.buttons = [...root.querySelectorAll("button")];
    root.addEventListener("contextmenu", (event) => event.preventDefault());
    for (const [i, button] of this.buttons.entries()) {
      let timer = 0;
      let wasHeld = false;
      button.addEventListener("pointerdown", (event) => {
        event.preventDefault(); // the text keeps its cursor
        const held = this.suggestions[i];
        wasHeld = false;
        timer = window.setTimeout(() => {
          wasHeld = true;
          if (held) onForget(held);
        }, 2 * HOLD_MS);
      });
      for (const name of ["pointerup", "pointerleave", "pointercancel"]) {
        button.addEventListener(name, () => clearTimeout(timer));
      }
      button.addEventListener("click", (event) => {
        const picked = this.suggestions[i];
        if (picked && !(wasHeld && event.detail)) onPick(picked);
      });
    }
  }

  show(suggestions: Suggestion[]): void {
    this.suggestions = suggestions;
    for (const [i, button] of this.buttons.entries()) {
      const found = suggestions[i];
      const label = found ? found.word + (found.partial ? "…" : "") : "";
      button.textContent = label;
      button.disabled = !found;
      button.classList.toggle("made-up", found?.known === false);
      button.classList.toggle("long", label.length > 12);
    }
  }
}
