"""The tools that build and test the Android host: a JDK, Maven, and Debian's aapt2."""

import os
import shutil
import subprocess
from pathlib import Path
from zipfile import ZipFile

HERE = Path(__file__).parent
TARGET = HERE / "target"
TOOLS = TARGET / "tools"


def run(*command: object) -> None:
    subprocess.run(list(map(str, command)), cwd=HERE, check=True)


def joined(paths: list[Path]) -> str:
    return os.pathsep.join(map(str, paths))


def fetch() -> None:
    """Have Maven fetch the tools and libraries, if pom.xml has changed since it last did."""
    listing = TARGET / "classpath.txt"
    if not listing.exists() or listing.stat().st_mtime < (HERE / "pom.xml").stat().st_mtime:
        listing.unlink(missing_ok=True)
        run("mvn", "-B", "-q", "dependency:copy", "dependency:build-classpath")


def as_jar(library: Path) -> Path:
    """Give a library's jar, which an Android library keeps inside it."""
    if library.suffix != ".aar":
        return library
    return Path(ZipFile(library).extract("classes.jar", TARGET / "jars" / library.stem))


def runtime_jars() -> list[Path]:
    return [as_jar(TOOLS / f"tensorflow-lite{part}.aar") for part in ("", "-api")]


def compile_java(sources: str, libraries: list[Path], *options: str) -> Path:
    """Compile one folder of sources, and give the folder of their classes."""
    classes = TARGET / f"{sources}-classes"
    shutil.rmtree(classes, ignore_errors=True)
    files = sorted((HERE / sources).rglob("*.java"))
    run("javac", "-encoding", "UTF-8", *options, "-cp", joined(libraries), "-d", classes, *files)
    return classes


def compile_host() -> Path:
    """Compile the app against Android 7, with every warning an error."""
    fetch()
    # The dexer knows no lambdas, and refuses a class that has one.
    options = ["--release", "8", "-g:source,lines", "-Xlint:all,-options,-classfile", "-Werror"]
    return compile_java("src", [TOOLS / "android-all.jar", *runtime_jars()], *options)
