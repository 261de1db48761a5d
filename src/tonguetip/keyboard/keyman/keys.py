"""The Keyman keyboard: its two sources, and the script that Keyman's compiler makes of them.

Writing the script here spares users Node. A test holds it to the compiler's own output.
"""

import json
from collections import defaultdict
from itertools import permutations
from typing import Any, NamedTuple

from tonguetip.keyboard.layout.composition import parts

KEYMAN = "15.0"  # the first with keys that type several characters
LAYERS = {"letters": "default", "shift": "shift", "caps": "caps", "symbols": "numeric"}
LAYERS |= {"more_symbols": "symbol"}
_SPECIAL = {
    "space": ("K_SPACE", ""),
    "enter": ("K_ENTER", "*Enter*"),
    "erase": ("K_BKSP", "*BkSp*"),
    "shift": ("K_SHIFT", "*Shift*"),
}
_TURNS = {"letters": "K_LOWER", "symbols": "K_NUMLOCK", "more_symbols": "K_SYMBOLS"}

Piece = str | int  # a character, or the number of an accent that waits for its letter


class Rule(NamedTuple):
    """What a key replaces before the cursor, and with what."""

    context: tuple[Piece, ...]
    output: tuple[Piece, ...]


def keyboard_files(identifier: str, tables: dict[str, Any], version: str) -> dict[str, str]:
    """Write the .kmn source, the touch layout and the compiled script, by file name."""
    touch, rules = _touch_layout(tables), _rules(tables)
    name, is_rtl = tables["name"], tables["orthography"]["direction"] == "rtl"
    stores = {
        "NAME": name,
        "VERSION": KEYMAN,
        "KEYBOARDVERSION": version,
        "TARGETS": "mobile",
        "LAYOUTFILE": f"{identifier}.keyman-touch-layout",
    } | ({"KMW_RTL": "1"} if is_rtl else {})
    lines = [
        f"store(&{key}) " + (_spelled(tuple(value)) if key == "NAME" else f"'{value}'")
        for key, value in stores.items()
    ]
    lines += ["", "begin Unicode > use(main)", "", "group(main) using keys"]
    for key, found in rules.items():
        lines += [f"{_spelled(old)} + [{key}] > {_spelled(new)}".strip() for old, new in found]
    return {
        f"{identifier}.kmn": "\n".join(lines) + "\n",
        f"{identifier}.keyman-touch-layout": json.dumps(touch, ensure_ascii=False, indent=1),
        f"{identifier}.js": _script(identifier, name, version, is_rtl, touch, rules),
    }


def _key_id(key: dict[str, Any]) -> str:
    points = "_".join(f"{ord(character):04X}" for character in key["text"])
    return f"{'T' if key['kind'] == 'accent' else 'U'}_{points}"


def _touch_layout(tables: dict[str, Any]) -> dict[str, Any]:
    def convert(key: dict[str, Any]) -> dict[str, Any]:
        kind, following = key["kind"], LAYERS.get(key["next"])
        made: dict[str, Any]
        if kind == "gap":
            made = {"id": "T_GAP", "sp": "10"}
        elif kind == "page" and not following:  # phones have emoji; Keyman needs its globe
            made = {"id": "K_LOPT", "text": "*Menu*", "sp": "1"}
        elif kind in ("text", "accent"):
            # On any layer the key is unshifted, so that one rule serves it.
            made = {"id": _key_id(key), "text": key["label"], "layer": "default"}
        else:
            name, label = _SPECIAL.get(kind) or (_TURNS[key["next"]], key["label"])
            style = "2" if key["lit"] else "" if kind == "space" else "1"
            made = {"id": name, "text": label, "sp": style, "layer": "default"}
        made = {name: value for name, value in made.items() if value}
        made |= {"width": str(round(100 * key["width"]))} if key["width"] != 1 else {}
        made |= {"nextlayer": following} if following else {}
        return made | ({"sk": list(map(convert, key["more"]))} if key["more"] else {})

    def row(keys: list[dict[str, Any]], widest: float) -> list[dict[str, Any]]:
        scale = widest / sum(key["width"] for key in keys)  # Keyman does not stretch a short row
        return [convert(key | {"width": key["width"] * scale}) for key in keys]

    layers = []
    for page, layer in LAYERS.items():
        if rows := tables["pages"].get(page):
            if not any(key["next"] == "emoji" for key in rows[-1]):
                globe = rows[-1][0] | {"next": "emoji", "width": 1}
                rows = [*rows[:-1], [rows[-1][0], globe, *rows[-1][1:]]]
            widest = sum(key["width"] for key in rows[0])
            made = [{"id": str(i), "key": row(keys, widest)} for i, keys in enumerate(rows, 1)]
            layers.append({"id": layer, "row": made})
    return {"phone": {"layer": layers, "displayUnderlying": False}}


def _rules(tables: dict[str, Any]) -> dict[str, list[Rule]]:
    """List each key's rules, longest context first, from the tables that our own hosts follow."""
    rows = [row for page in LAYERS for row in tables["pages"].get(page, ())]
    keys = [each for row in rows for key in row for each in [key, *key["more"]]]
    accents = {key["text"]: _key_id(key) for key in keys if key["kind"] == "accent"}
    letters = {key["text"]: _key_id(key) for key in keys if key["kind"] == "text"}
    waits = {mark: i for i, mark in enumerate(accents)}
    rules: dict[str, dict[tuple[Piece, ...], tuple[Piece, ...]]] = defaultdict(dict)
    for mark, key in accents.items():
        rules[key][()] = (waits[mark],)
    for pair, rest in tables["removing"].items():
        if pair[-1] in accents:
            rules[accents[pair[-1]]][tuple(pair[:-1])] = (*rest, waits[pair[-1]])
    for pair, whole in tables["adding"].items():
        if pair[-1] in accents:
            rules[accents[pair[-1]]][tuple(pair[:-1])] = tuple(whole)
        base, marks = parts(whole)
        if base in letters and set(marks) <= set(accents):
            for order in permutations(marks):
                rules[letters[base]][tuple(waits[mark] for mark in order)] = tuple(whole)
    ordered = {
        key: sorted(map(Rule._make, found.items()), key=lambda rule: -len(rule.context))
        for key, found in rules.items()
    }
    return dict(sorted(ordered.items(), key=lambda entry: -len(entry[1][0].context)))


def _spelled(pieces: tuple[Piece, ...]) -> str:
    return " ".join(f"U+{ord(p):04X}" if isinstance(p, str) else f"dk(a{p})" for p in pieces)


def _script(
    identifier: str,
    name: str,
    version: str,
    is_rtl: bool,
    touch: dict[str, Any],
    rules: dict[str, list[Rule]],
) -> str:
    """Write the script as Keyman's compiler would, character for character."""

    def compact(value: Any) -> str:
        return json.dumps(value, ensure_ascii=False, separators=(",", ":"))

    pieces = [p for found in rules.values() for rule in found for p in rule.context + rule.output]
    numbers = {p: i for i, p in enumerate(dict.fromkeys(p for p in pieces if isinstance(p, int)))}

    def branch(rule: Rule) -> str:
        size = len(rule.context)
        wanted = ",".join(
            f"{{t:'d',d:{numbers[p]}}}" if isinstance(p, int) else "'" + p.replace("'", "\\'") + "'"
            for p in rule.context
        )
        text = "".join(p for p in rule.output if isinstance(p, str))
        writes = f"k.KO(-1,t,{compact(text)});" if text else ""
        writes += "".join(f"k.KDO(-1,t,{numbers[p]});" for p in rule.output if isinstance(p, int))
        test = f"k.KFCM({size},t,[{wanted}])" if size else "1"
        return f"if({test}){{r=m=1;k.KDC({size},t);{writes}}}"

    # Keys that Keyman has no name for are numbered from 256.
    keys = [
        f"if(k.KKM(e,16384,{256 + i})) {{{'else '.join(map(branch, found))}}}"
        for i, found in enumerate(rules.values())
    ]
    options = "this.KRTL=1;" if is_rtl else ""
    if any(isinstance(p, str) and ord(p) > 0xFFFF for p in pieces):
        options += "this.KS=1;"
    if rules:
        options += f'this.KVKD="{" ".join(rules)}";'
    maker = f"Keyboard_{identifier}"
    entry = "this.gs=function(t,e) {return this.g0(t,e);};"
    return (
        "if(typeof keyman === 'undefined') {console.log('Keyboard requires KeymanWeb 10.0 or "
        "later');if(typeof tavultesoft !== 'undefined') tavultesoft.keymanweb.util.alert(\"This "
        f'keyboard requires KeymanWeb 10.0 or later");}} else {{KeymanWeb.KR(new {maker}());}}'
        f'function {maker}(){{this._v=(typeof keyman!="undefined"&&typeof keyman.version=="string")'
        f'?parseInt(keyman.version,10):9;this.KI="{maker}";this.KN={compact(name)};'
        f"this.KMINVER=\"{KEYMAN}\";this.KV=null;this.KDU=0;this.KH='';this.KM=0;"
        f'this.KBVER="{version}";this.KMBM=0x0;{options}'
        f"this.KVKL={compact(touch)};this.KVS=[];{entry * 2}this.g0=function(t,e) "
        f"{{var k=KeymanWeb,r=0,m=0;{'else '.join(keys)}return r;}};}}"
    )
