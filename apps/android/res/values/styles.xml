<resources>
  <style name="Screen" parent="android:Theme.Material.Light.NoActionBar">
    <item name="android:colorAccent">#4f46d8</item>
    <item name="android:windowLightStatusBar">true</item>
    <item name="android:statusBarColor">@android:color/white</item>
  </style>
</resources>
