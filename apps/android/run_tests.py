"""Run one class of the Java tests: run_tests.py CLASS FOLDER. tests/keyboard makes the folder.

They load the Android library's own x86-64 TensorFlow Lite, relinked to run on Linux.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

from toolchain import (
    HERE,
    TARGET,
    TOOLS,
    as_jar,
    compile_host,
    compile_java,
    joined,
    run,
    runtime_jars,
)

OPENED = ["lang", "util", "io", "net", "nio", "security", "text"]  # for Robolectric


def relinked_runtime() -> Path:
    """Ask for the C library's functions by name alone, and supply those that only Android has."""
    name = "jni/x86_64/libtensorflowlite_jni.so"
    library = Path(ZipFile(TOOLS / "tensorflow-lite.aar").extract(name, TARGET))
    folder = library.parent
    wanted = subprocess.check_output(["nm", "-Duj", library], text=True).split()
    clearing = [part for each in wanted for part in ("--clear-symbol-version", each.split("@")[0])]
    run("patchelf", *clearing, library)
    run("patchelf", "--set-rpath", "$ORIGIN", library)
    (folder / "versions").write_text("LIBC {};", encoding="utf-8")
    linking = f"-Wl,--no-as-needed,--version-script={folder / 'versions'}"
    run("cc", "-shared", "-fPIC", linking, "test/bionic.c", "-lm", "-o", folder / "liblog.so")
    for other in ("libc.so", "libm.so", "libdl.so"):
        shutil.copy(folder / "liblog.so", folder / other)
    return folder


def main() -> None:
    name, fixtures = sys.argv[1], Path(sys.argv[2]).resolve()
    libraries = [compile_host(), *runtime_jars()]
    listed = (TARGET / "classpath.txt").read_text(encoding="utf-8").split(os.pathsep)
    libraries += [as_jar(Path(path)) for path in listed]
    classes = compile_java("test", libraries, "-proc:none", "-nowarn")
    # Robolectric installs the very APK that `tonguetip apk` wrote.
    settings = classes / "com/android/tools/test_config.properties"
    settings.parent.mkdir(parents=True)
    settings.write_text(
        f"android_merged_manifest={HERE / 'AndroidManifest.xml'}\n"
        f"android_resource_apk={fixtures / 'keyboard.apk'}\n",
        encoding="utf-8",
    )
    run(
        "java",
        "-XX:TieredStopAtLevel=1",
        *(f"--add-opens=java.base/java.{package}=ALL-UNNAMED" for package in OPENED),
        "--add-opens=java.base/jdk.internal.access=ALL-UNNAMED",
        f"-Djava.library.path={relinked_runtime()}",
        f"-Dfixtures={fixtures}",
        *("-cp", joined([classes, *libraries])),
        *("org.junit.runner.JUnitCore", f"org.tonguetip.host.{name}"),
    )


if __name__ == "__main__":
    main()
