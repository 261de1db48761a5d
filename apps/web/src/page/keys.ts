// Draws a page of keys, and turns touches into presses.

import type { Key } from "../typing/layout";

export const HOLD_MS = 380;
const REPEAT_MS = 55;
const LINGER_MS = 45;
const POPUP_COLUMNS = 8;

interface Touch {
  pointer: number;
  key: Key | undefined; // what lifting the finger presses
  button: HTMLElement;
  timer: number;
}

export class Keys {
  private readonly keyOf = new WeakMap<Element, Key>();
  private readonly pages = new Map<Key[][], HTMLElement>();
  private touch: Touch | undefined;
  private shown = "";

  constructor(
    private readonly root: HTMLElement,
    private readonly popup: HTMLElement,
    private readonly onPress: (key: Key) => void,
  ) {
    root.addEventListener("pointerdown", (event) => this.down(event));
    root.addEventListener("pointermove", (event) => this.move(event));
    root.addEventListener("pointerup", (event) => this.owns(event) && this.lift(true));
    root.addEventListener("pointercancel", (event) => this.owns(event) && this.lift(false));
    root.addEventListener("contextmenu", (event) => event.preventDefault());
    // Screen readers and switches click without a pointer going down first.
    root.addEventListener("click", (event) => {
      const key = this.keyOf.get(event.target as Element);
      if (key && !event.detail) onPress(key);
    });
  }

  show(name: string, page: Key[][], pending: string): void {
    if (this.shown === name + pending) return;
    this.shown = name + pending;
    const drawn = this.pages.get(page) ?? this.draw(page);
    this.pages.set(page, drawn);
    if (this.root.dataset.page !== name) this.root.replaceChildren(drawn);
    this.root.dataset.page = name;
    for (const button of drawn.querySelectorAll("button")) {
      const key = this.keyOf.get(button);
      if (key?.kind === "accent") button.ariaPressed = String(pending.includes(key.text));
    }
  }

  private draw(page: Key[][]): HTMLElement {
    const rows = page.map((keys) => {
      const row = element("div", "row");
      row.append(...keys.map((key) => this.button(key)));
      return row;
    });
    const drawn = element("div", "rows");
    drawn.append(...rows);
    return drawn;
  }

  private button(key: Key): HTMLElement {
    const button = element(key.kind === "gap" ? "div" : "button", `key ${key.kind}`);
    button.style.flexGrow = String(key.width);
    if (key.kind === "gap") return button;
    button.tabIndex = -1;
    button.ariaLabel = key.spoken;
    button.classList.toggle("holds", key.more.length > 0);
    const cap = element("span", "cap");
    cap.textContent = key.label;
    if (key.icon.length) cap.append(picture(key.icon));
    if (key.lit) button.ariaPressed = "true";
    button.append(cap);
    this.keyOf.set(button, key);
    return button;
  }

  private down(event: PointerEvent): void {
    event.preventDefault(); // the text keeps its cursor
    this.lift(true); // a second thumb ends the first one's press, which keeps their order
    // That press may have turned the page, so look again at what is under the finger.
    const under = document.elementFromPoint(event.clientX, event.clientY);
    const button = nearest(under);
    const key = button && this.keyOf.get(button);
    if (!button || !key || event.button) return;
    this.root.setPointerCapture(event.pointerId);
    button.classList.add("down");
    const touch: Touch = { pointer: event.pointerId, key, button, timer: 0 };
    this.touch = touch;
    if (key.kind === "erase") {
      const repeat = (wait: number) => {
        this.onPress(key);
        touch.timer = window.setTimeout(repeat, wait, REPEAT_MS);
      };
      touch.key = undefined;
      repeat(HOLD_MS);
    } else if (key.more.length) {
      touch.timer = window.setTimeout(() => this.offer(touch, key.more), HOLD_MS);
    }
  }

  /** The first choice is over the held key, so lifting at once takes it. */
  private offer(touch: Touch, more: Key[]): void {
    const held = touch.button.getBoundingClientRect();
    const frame = this.root.getBoundingClientRect();
    const columns = Math.min(more.length, POPUP_COLUMNS);
    const width = Math.min(Math.max(held.width, 40), frame.width / POPUP_COLUMNS) * columns;
    const growsLeft = held.left + held.width / 2 > frame.left + frame.width / 2;
    const left = (growsLeft ? held.right - width : held.left) - frame.left;
    this.popup.replaceChildren(...more.map((key) => this.button(key)));
    this.popup.dir = growsLeft ? "rtl" : "ltr";
    this.popup.style.setProperty("--columns", String(columns));
    this.popup.style.width = `${width}px`;
    this.popup.style.left = `${Math.min(Math.max(left, 0), frame.width - width)}px`;
    this.popup.style.bottom = `${frame.bottom - held.top}px`;
    this.popup.hidden = false;
    touch.button.classList.remove("down");
    this.choose(touch, this.popup.children[0]);
  }

  private move(event: PointerEvent): void {
    if (!this.touch || !this.owns(event) || this.popup.hidden) return;
    const distance = (choice: Element) => {
      const { x, y, width, height } = choice.getBoundingClientRect();
      return Math.hypot(x + width / 2 - event.clientX, y + height / 2 - event.clientY);
    };
    this.choose(this.touch, [...this.popup.children].sort((a, b) => distance(a) - distance(b))[0]);
  }

  private choose(touch: Touch, chosen: Element | undefined): void {
    for (const choice of this.popup.children) choice.classList.toggle("chosen", choice === chosen);
    touch.key = chosen && this.keyOf.get(chosen);
  }

  private owns(event: PointerEvent): boolean {
    return this.touch?.pointer === event.pointerId;
  }

  private lift(presses: boolean): void {
    const { touch } = this;
    if (!touch) return;
    this.touch = undefined;
    clearTimeout(touch.timer);
    // The raised letter stays long enough to be read, and its layout does not delay the press.
    setTimeout(() => {
      if (this.touch?.button !== touch.button) touch.button.classList.remove("down");
    }, LINGER_MS);
    this.popup.hidden = true;
    if (presses && touch.key) this.onPress(touch.key);
  }
}

/** A touch in the gap at the end of a row is meant for the key beside it. */
function nearest(under: Element | null): HTMLElement | null {
  const isGap = under?.classList.contains("gap");
  const beside = under?.previousElementSibling?.matches(".text, .accent")
    ? under.previousElementSibling
    : under?.nextElementSibling;
  return (isGap ? beside : under)?.closest("button") ?? null;
}

function picture(lines: number[][]): Element {
  const space = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(space, "svg");
  const path = svg.appendChild(document.createElementNS(space, "path"));
  svg.setAttribute("viewBox", "0 0 24 24");
  path.setAttribute("d", lines.map((points) => `M${points}`).join(""));
  return svg;
}

function element(tag: string, className: string): HTMLElement {
  return Object.assign(document.createElement(tag), { className });
}
