"""The two notices that every keyboard carries: the terms of its text, and of its software.

They are separate files, and neither is called LICENSE, which would seem to cover the whole folder.
notices/ has each licence as its owner wrote it.
"""

from pathlib import Path
from textwrap import TextWrapper
from typing import Any, NamedTuple

from tonguetip.storage.paths import SOFTWARE_LICENCES, TEXT_TERMS

NOTICES = Path(__file__).with_name("notices")
_fill = TextWrapper(break_on_hyphens=False).fill


class Library(NamedTuple):
    """Code that a keyboard bundles under one licence."""

    title: str
    notice: str  # its file in notices/, without the ending


_TONGUETIP = Library("Tonguetip, the program that made this keyboard", "tonguetip")
_ESBUILD = Library("esbuild, whose helper functions are in the scripts", "esbuild")
# TensorFlow Lite and its successor LiteRT are built from these. Their own packages do not say so.
_RUNTIME = [
    Library(
        "TensorFlow Lite and LiteRT, Copyright Google LLC and the TensorFlow Authors, with the "
        "libraries in them under the same licence: Abseil, FlatBuffers, gemmlowp, ml_dtypes and "
        "ruy, and in LiteRT also Gloop, ML Drift and TCMalloc",
        "tensorflow",
    ),
    Library("LLVM's C++ runtime, under the Apache License above with these exceptions", "llvm"),
    Library("XNNPACK", "xnnpack"),
    Library("cpuinfo", "cpuinfo"),
    Library("pthreadpool", "pthreadpool"),
    Library("FP16", "fp16"),
    Library("FXdiv", "fxdiv"),
    Library("FarmHash", "farmhash"),
    Library("Ooura's FFT", "fft2d"),
    Library("Eigen, whose source is at https://gitlab.com/libeigen/eigen", "eigen"),
]
_WEB = [
    *_RUNTIME,
    Library("Protocol Buffers", "protobuf"),
    Library("Emscripten", "emscripten"),
    Library("musl", "musl"),
    _ESBUILD,
]
# The code of others that each keyboard bundles.
BUNDLED: dict[str, list[Library]] = {
    "android": _RUNTIME,
    "web": _WEB,
    "keyman": [_ESBUILD],
    "heliboard": [],
}
BUNDLED["release"] = list(dict.fromkeys(one for listed in BUNDLED.values() for one in listed))


def notice_files(keyboard: str, about: dict[str, Any]) -> dict[str, bytes]:
    """Write both notices for a key of `BUNDLED`. `about` has the name, credit and licence."""
    # The mark tells browsers and Notepad that a plain text file is UTF-8.
    return {
        TEXT_TERMS: text_terms(about).encode("utf-8-sig"),
        SOFTWARE_LICENCES: software_licences(keyboard).encode("utf-8-sig"),
    }


def text_terms(about: dict[str, Any]) -> str:
    """State the community's own credit and terms, and never any of ours in their place."""
    unstated = "None are stated here. Ask whoever gave you this keyboard before you reuse them."
    paragraphs = [
        f"The words and the text: {about['name']}",
        _fill(
            "This keyboard's words, word lists, dictionaries and language models were made from "
            f"a community's text. The licences in {SOFTWARE_LICENCES} do not apply to them."
        ),
        f"Credit: {about['credit']}" if about["credit"] else "",
        f"Terms: {about['licence'] or unstated}",
    ]
    return "\n\n".join(filter(None, paragraphs)) + "\n"


def software_licences(keyboard: str) -> str:
    """Join Tonguetip's licence and those of the code that a keyboard bundles."""
    scope = (
        "These licences cover program code only. They do not cover the keyboard's words, word "
        "lists, dictionaries or language models, even where those share a file with code, or the "
        f"text that they were made from. For those, see {TEXT_TERMS}."
    )
    sections = [f"Software licences\n\n{_fill(scope)}\n"]
    for title, notice in [_TONGUETIP, *BUNDLED[keyboard]]:
        text = (NOTICES / f"{notice}.txt").read_text(encoding="utf-8")
        sections.append(f"==== {_fill(title)}\n\n{text}")
    return "\n\n".join(sections)
