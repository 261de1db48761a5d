<?xml version="1.0" encoding="utf-8"?>
<input-method xmlns:android="http://schemas.android.com/apk/res/android"
    android:settingsActivity="org.tonguetip.host.SetupActivity">
  <subtype android:imeSubtypeMode="keyboard" android:languageTag="LANGUAGE"
      android:imeSubtypeLocale="LOCALE" android:overridesImplicitlyEnabledSubtype="true" />
</input-method>
