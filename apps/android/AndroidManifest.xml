<?xml version="1.0" encoding="utf-8"?>
<!-- `tonguetip apk` replaces the package id, the version and each value in capitals.
     There is no permission here, so the app cannot reach the internet. -->
<manifest xmlns:android="http://schemas.android.com/apk/res/android"
    package="org.tonguetip.host" android:versionCode="1" android:versionName="VERSION">
  <uses-sdk android:minSdkVersion="24" android:targetSdkVersion="35" />
  <application android:name="org.tonguetip.host.KeyboardApp" android:label="NAME"
      android:icon="@mipmap/icon" android:allowBackup="false" android:fullBackupContent="false"
      android:extractNativeLibs="true" android:supportsRtl="true">
    <activity android:name="org.tonguetip.host.SetupActivity" android:exported="true"
        android:theme="@style/Screen" android:windowSoftInputMode="stateHidden|adjustResize">
      <intent-filter>
        <action android:name="android.intent.action.MAIN" />
        <category android:name="android.intent.category.LAUNCHER" />
      </intent-filter>
    </activity>
    <service android:name="org.tonguetip.host.KeyboardService" android:exported="true"
        android:permission="android.permission.BIND_INPUT_METHOD">
      <intent-filter>
        <action android:name="android.view.InputMethod" />
      </intent-filter>
      <meta-data android:name="android.view.im" android:resource="@xml/method" />
    </service>
    <provider android:name="org.tonguetip.host.SentencesProvider" android:authorities="AUTHORITY"
        android:exported="false" android:grantUriPermissions="true" />
  </application>
</manifest>
