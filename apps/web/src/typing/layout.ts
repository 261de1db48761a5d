// layout.json, as tonguetip/keyboard/pages.py writes it.

import type { Writing } from "../runtime/orthography";

export interface Key {
  kind: "text" | "accent" | "space" | "enter" | "erase" | "shift" | "page" | "gap";
  label: string;
  text: string;
  spoken: string;
  next: string;
  width: number;
  more: Key[];
  icon: number[][];
  lit: boolean;
}

export interface Layout {
  language: string;
  orthography: Writing;
  pages: Record<string, Key[][]>;
  adding: Record<string, string>;
  removing: Record<string, string>;
  last_letter: string;
  erased: string;
  closing: string;
  texts: Record<string, string>;
}
