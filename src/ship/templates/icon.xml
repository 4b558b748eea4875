<?xml version="1.0" encoding="utf-8"?>
<!-- The icon of an Android game that has no icon.png. -->
<vector xmlns:android="http://schemas.android.com/apk/res/android" android:width="48dp"
    android:height="48dp" android:viewportWidth="48" android:viewportHeight="48">
  <path android:fillColor="#12141c" android:pathData="M24,2a22,22 0 1,0 0,44a22,22 0 1,0 0,-44z"/>
  <path android:fillColor="#ffb347" android:pathData="M18,13L36,24L18,35z"/>
</vector>
