"""keyboard.apk: a release inside the built host of apps/android, signed. It needs no tools."""
