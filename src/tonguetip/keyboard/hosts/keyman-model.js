"use strict";
var Tonguetip = (() => {
  var __defProp = Object.defineProperty;
  var __getOwnPropDesc = Object.getOwnPropertyDescriptor;
  var __getOwnPropNames = Object.getOwnPropertyNames;
  var __hasOwnProp = Object.prototype.hasOwnProperty;
  var __export = (target, all) => {
    for (var name in all)
      __defProp(target, name, { get: all[name], enumerable: true });
  };
  var __copyProps = (to, from, except, desc) => {
    if (from && typeof from === "object" || typeof from === "function") {
      for (let key of __getOwnPropNames(from))
        if (!__hasOwnProp.call(to, key) && key !== except)
          __defProp(to, key, { get: () => from[key], enumerable: !(desc = __getOwnPropDesc(from, key)) || desc.enumerable });
    }
    return to;
  };
  var __toCommonJS = (mod) => __copyProps(__defProp({}, "__esModule", { value: true }), mod);

  // src/keyman/model.ts
  var model_exports = {};
  __export(model_exports, {
    Model: () => Model
  });

  // src/runtime/orthography.ts
  var START = ".";
  var PAUSE = ",";
  var LINE_ENDS = "\n\r\v\f\x85\u2028\u2029";
  var TOKEN = /([LSD][LSDM]*(?:J+[LSD][LSDM]*)*)|(E)|[^ JE]/g;
  var nfc = (text) => text.normalize("NFC");
  var nfd = (text) => text.normalize("NFD");
  var hasCase = (letter) => letter.toUpperCase() !== letter.toLowerCase();
  var Orthography = class {
    constructor(writing) {
      this.writing = writing;
      this.kinds = /* @__PURE__ */ new Map();
      this.merged = /* @__PURE__ */ new Map();
      for (const [old, usual] of Object.entries(writing.variants)) this.merged.set(nfd(old), usual);
      const olds = Array.from(this.merged.keys()).sort((a, b) => b.length - a.length);
      const escaped = olds.map((old) => old.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"));
      this.variant = new RegExp(escaped.join("|"), "g");
    }
    normalise(text) {
      return nfc(nfd(text).replace(this.variant, (old) => {
        var _a;
        return (_a = this.merged.get(old)) != null ? _a : old;
      }));
    }
    /** The key of a word as it was typed: normalised, in one case, and decomposed. */
    fold(typed) {
      let word = this.normalise(typed);
      const { casing } = this.writing;
      if (casing === "turkish") word = word.replace(/I/g, "\u0131").replace(/İ/g, "i");
      if (casing !== "none") word = casing === "upper" ? word.toUpperCase() : word.toLowerCase();
      return nfd(word);
    }
    upper(text) {
      const { casing } = this.writing;
      if (casing === "none") return text;
      return (casing === "turkish" ? text.replace(/i/g, "\u0130") : text).toUpperCase();
    }
    capitalise(word) {
      const first = Array.from(word).find(hasCase);
      return first ? word.replace(first, () => this.upper(first)) : word;
    }
    /** An offer in the case that the typed letters and the sentence call for. */
    cased(word, typed, opensSentence) {
      const letters = Array.from(typed).filter(hasCase);
      const capitals = letters.map((letter) => /\p{Uppercase}/u.test(letter));
      if (capitals.length > 1 && !capitals.includes(false)) return nfc(this.upper(word));
      if (capitals.includes(true, 1) && this.fold(word).startsWith(this.fold(typed))) {
        return nfc(nfd(this.normalise(typed)) + nfd(word).slice(nfd(typed).length));
      }
      const rises = capitals[0] || opensSentence && this.writing.sentence_capitals;
      return nfc(rises ? this.capitalise(word) : word);
    }
    /** The last clause is the open one, and may be empty. */
    clauses(text) {
      var _a;
      let open = { opensSentence: true, words: [] };
      const found = [open];
      for (const token of this.tokens(text)) {
        if (((_a = token[1]) == null ? void 0 : _a.includes("L")) && !token[1].includes("D")) {
          open.words.push(text.slice(token.index, token.index + token[1].length));
        } else if (open.words.length) {
          open = { opensSentence: Boolean(token[2]), words: [] };
          found.push(open);
        } else if (token[2]) {
          open.opensSentence = true;
        }
      }
      return found;
    }
    /** Matches over the text's classes: group 1 is a run of letters, and group 2 a sentence end. */
    tokens(text) {
      const classes = this.classes(text);
      const found = [];
      for (let token = TOKEN.exec(classes); token; token = TOKEN.exec(classes)) found.push(token);
      return found;
    }
    /** The unfinished word that ends a text; a joiner at its end is part of it. */
    beingTyped(whole) {
      const text = whole.slice(whole.lastIndexOf(" ") + 1);
      const classes = this.classes(text);
      let start = text.length;
      for (let i = start - 1; i >= 0 && "LSDMJ".includes(classes.charAt(i)); i--) {
        if ("LSD".includes(classes.charAt(i))) start = i;
      }
      return text.slice(start);
    }
    /** One class for each UTF-16 unit, so that positions carry over to the text. */
    classes(text) {
      var _a;
      let classes = "";
      for (const character of Array.from(text)) {
        const kind = (_a = this.kinds.get(character)) != null ? _a : this.kind(character).repeat(character.length);
        this.kinds.set(character, kind);
        classes += kind;
      }
      return classes;
    }
    kind(character) {
      var _a;
      const { variants, letters, joiners, sentence_ends, separator } = this.writing;
      const sign = Array.from((_a = variants[character]) != null ? _a : character)[0];
      if (!sign) return "M";
      if (letters.includes(sign)) return "S";
      if (joiners.includes(sign)) return "J";
      if (sentence_ends.includes(sign) || LINE_ENDS.includes(sign)) return "E";
      if (/[\s\u200b\u200e\u200f]/.test(sign) || sign === separator) return " ";
      if (/\p{L}/u.test(sign)) return "L";
      if (/\p{M}/u.test(sign)) return "M";
      return /\p{N}/u.test(sign) ? "D" : "P";
    }
  };

  // src/keyman/model.ts
  var MOST = 6;
  var tail = (text, letters) => Array.from(text).slice(-letters).join("");
  var table = (entries) => Object.setPrototypeOf(entries, null);
  function isStopped(word, { buckets, stopped, factor, prime }) {
    const step = (sum, letter) => {
      var _a;
      return (sum + ((_a = letter.codePointAt(0)) != null ? _a : 0)) * factor % prime;
    };
    return stopped.includes(Array.from(word).reduceRight(step, 0) % buckets);
  }
  var Model = class {
    constructor(tables) {
      this.tables = tables;
      this.ids = /* @__PURE__ */ new Map();
      this.scored = { history: "", scores: new Float64Array(0) };
      /** Keyman calls this without the model as `this`. */
      this.wordbreaker = (text) => {
        const typed = this.orthography.beingTyped(text);
        const done = text.length - typed.length;
        const tokens = this.orthography.tokens(text.slice(0, done));
        const places = tokens.map((token) => [token.index, token[0].length]);
        return places.concat([[done, typed.length]]).map(([start, length]) => {
          return { start, length, end: start + length, text: text.slice(start, start + length) };
        });
      };
      const { separator, direction } = tables.orthography;
      this.punctuation = { insertAfterWord: separator, isRTL: direction === "rtl" };
      this.orthography = new Orthography(tables.orthography);
      this.words = tables.words.split("\n");
      this.optional = new RegExp(`[\u0300-\u036F'\u02BC${tables.accents}]`, "g");
      this.bareWords = tables.words.replace(this.optional, "").split("\n");
      for (const word of this.words.concat("", START, PAUSE)) this.ids.set(word, this.ids.size);
      this.base = Float64Array.from(tables.base, (code) => this.p(code));
    }
    configure(capabilities) {
      return {
        leftContextCodePoints: capabilities.maxLeftContextCodePoints,
        rightContextCodePoints: 0
      };
    }
    /** `context` is the text before the key press, which the answers' transforms start from too. */
    predict(press, context) {
      var _a;
      const left = Array.from(context.left);
      const kept = left.slice(0, Math.max(left.length - press.deleteLeft, 0)).join("");
      const text = kept + press.insert;
      const typed = this.orthography.beingTyped(text);
      const before = text.slice(0, text.length - typed.length);
      const shared = Math.min(kept.length, before.length);
      const deleteLeft = Array.from(context.left.slice(shared)).length;
      const lead = /^\s+$/.test(press.insert) ? "" : before.slice(shared);
      const open = (_a = this.orthography.clauses(before).pop()) != null ? _a : { opensSentence: true, words: [] };
      const history = [open.opensSentence ? START : PAUSE].concat(
        open.words.slice(-2).map((word) => this.orthography.fold(word))
      );
      const opensSentence = open.opensSentence && !open.words.length;
      return this.offers(this.orthography.fold(typed), this.scores(history)).map(({ word, p }) => {
        var _a2;
        const form = (_a2 = table(this.tables.forms)[word]) != null ? _a2 : word;
        const displayAs = this.orthography.cased(form, typed, opensSentence);
        return { sample: { transform: { insert: lead + displayAs, deleteLeft }, displayAs }, p };
      });
    }
    offers(typed, scores) {
      var _a, _b, _c, _d, _e;
      const { loose, unseen, guard, accents } = this.tables;
      let found = [];
      const offer = (word, p) => {
        var _a2, _b2;
        if (p <= ((_b2 = (_a2 = found[MOST - 1]) == null ? void 0 : _a2.p) != null ? _b2 : 0)) return;
        found = found.concat({ word, p }).sort((a, b) => b.p - a.p);
        found.length = Math.min(found.length, MOST);
      };
      const bareTyped = typed.replace(this.optional, "");
      let types = 0;
      let accented = false;
      this.words.forEach((word, i) => {
        var _a2, _b2, _c2, _d2;
        if (word.startsWith(typed)) {
          types++;
          accented || (accented = accents.includes((_a2 = word[typed.length]) != null ? _a2 : " "));
          offer(word, (_b2 = scores[i]) != null ? _b2 : 0);
        } else if (bareTyped && ((_c2 = this.bareWords[i]) == null ? void 0 : _c2.startsWith(bareTyped))) {
          accented = true;
          offer(word, ((_d2 = scores[i]) != null ? _d2 : 0) * loose);
        }
      });
      const endings = typed ? this.endings(typed) : [];
      const most = accented ? ((_b = (_a = found[found.length - 1]) == null ? void 0 : _a.p) != null ? _b : 0) / 2 : 1;
      const share = Math.min(unseen * Math.max(types, 0.3) / this.words.length, most);
      for (let i = 0; i < endings.length; i += 2) {
        const word = typed + endings[i];
        if (this.ids.has(word) || isStopped(word, guard)) continue;
        offer(word, share * this.p(Number(endings[i + 1])));
      }
      const isKnown = ((_c = this.ids.get(typed)) != null ? _c : Infinity) < this.words.length;
      const others = found.filter(({ word }) => word !== typed);
      return isKnown ? [{ word: typed, p: (_e = (_d = found[0]) == null ? void 0 : _d.p) != null ? _e : 1 }].concat(others) : others;
    }
    /** Those of the longest state that the word ends with. A space stands for its beginning. */
    endings(typed) {
      for (let letters = this.tables.speller_letters; letters > 0; letters--) {
        const found = table(this.tables.speller)[tail(` ${typed}`, letters)];
        if (found) return found;
      }
      return [];
    }
    scores(history) {
      if (this.scored.history === history.join(" ")) return this.scored.scores;
      const { contexts, endings, ending_letters, ending_share } = this.tables;
      const ids = history.map((word) => {
        var _a;
        return (_a = this.ids.get(word)) != null ? _a : this.words.length;
      });
      const scores = this.base.slice();
      const last = history.length > 1 ? history[history.length - 1] : "";
      this.refine(scores, table(endings)[tail(last != null ? last : "", ending_letters)], ending_share);
      this.refine(scores, contexts[ids.slice(-1).join(" ")], 1);
      if (ids.length > 1) this.refine(scores, contexts[ids.slice(-2).join(" ")], 1);
      this.scored = { history: history.join(" "), scores };
      return scores;
    }
    refine(scores, followers, share) {
      var _a, _b, _c;
      if (!followers) return;
      const rest = 1 - share + share * this.p(followers[0]);
      for (let i = 0; i < scores.length; i++) scores[i] = ((_a = scores[i]) != null ? _a : 0) * rest;
      for (let i = 1; i < followers.length; i += 2) {
        const id = (_b = followers[i]) != null ? _b : 0;
        scores[id] = ((_c = scores[id]) != null ? _c : 0) + share * this.p(followers[i + 1]);
      }
    }
    p(code = 0) {
      return Math.exp(-code / this.tables.steps);
    }
  };
  return __toCommonJS(model_exports);
})();
