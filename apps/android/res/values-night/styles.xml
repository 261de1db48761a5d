<resources>
  <style name="Screen" parent="android:Theme.Material.NoActionBar">
    <item name="android:colorAccent">#bdb8ff</item>
  </style>
</resources>
