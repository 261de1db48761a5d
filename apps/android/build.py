"""Build the host that the Python package carries, so that `tonguetip apk` needs no tools.

With --check, fail if the committed host differs from its sources, or they are not formatted.
"""

import shutil
import sys

from toolchain import HERE, TARGET, TOOLS, compile_host, run, runtime_jars

from tonguetip.keyboard.archive import unzipped, zipped
from tonguetip.keyboard.bundled import HOSTS
from tonguetip.keyboard.layout.icons import app_icon

FRAMEWORK = "/usr/share/android-framework-res/framework-res.apk"
PROCESSORS = ("arm64-v8a", "armeabi-v7a")


def host() -> dict[str, bytes]:
    """Build the app's code and resources, by their names in the APK."""
    dex, resources = TARGET / "classes.dex", TARGET / "res"
    dexer = ["java", "-cp", TOOLS / "dalvik-dx.jar", "com.android.dx.command.Main", "--dex"]
    run(*dexer, "--min-sdk-version=24", f"--output={dex}", TARGET / "src-classes", *runtime_jars())
    shutil.rmtree(resources, ignore_errors=True)
    shutil.copytree(HERE / "res", resources)
    for name, size in [("mipmap-xxxhdpi/icon.png", 192), ("drawable-nodpi/picture.png", 432)]:
        (resources / name).parent.mkdir()
        (resources / name).write_bytes(app_icon(size))
    compiled, linked = TARGET / "res.zip", TARGET / "res.apk"
    run("aapt2", "compile", "--dir", resources, "-o", compiled)
    run(
        "aapt2",
        "link",
        "-I",
        FRAMEWORK,
        "--manifest",
        "AndroidManifest.xml",
        "-o",
        linked,
        compiled,
    )
    return unzipped(linked.read_bytes()) | {"classes.dex": dex.read_bytes()}


def runtime() -> dict[str, bytes]:
    """Take TensorFlow Lite's ARM libraries from its Android package."""
    library = unzipped((TOOLS / "tensorflow-lite.aar").read_bytes())
    names = [f"{processor}/libtensorflowlite_jni.so" for processor in PROCESSORS]
    return {f"lib/{name}": library[f"jni/{name}"] for name in names}


def main() -> None:
    checks = "--check" in sys.argv
    compile_host()
    sources = [*HERE.glob("src/**/*.java"), *HERE.glob("test/**/*.java")]
    options = ["--dry-run", "--set-exit-if-changed"] if checks else ["--replace"]
    run("java", "-jar", TOOLS / "google-java-format-all-deps.jar", *options, *sources)
    if not checks:
        compile_host()  # formatting moves line numbers
    # Apart, so that a change to the Java adds no megabytes to the history.
    for name, files in {"android.zip": host(), "android-runtime.zip": runtime()}.items():
        path = HOSTS / name
        if not path.exists() or unzipped(path.read_bytes()) != files:
            if checks:
                sys.exit(f"{name} is out of date. Run `python apps/android/build.py`.")
            path.write_bytes(zipped(files))


if __name__ == "__main__":
    main()
