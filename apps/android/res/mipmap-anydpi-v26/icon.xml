<adaptive-icon xmlns:android="http://schemas.android.com/apk/res/android">
  <background android:drawable="@drawable/picture" />
  <foreground android:drawable="@android:color/transparent" />
</adaptive-icon>
