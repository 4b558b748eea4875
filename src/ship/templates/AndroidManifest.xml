<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android" package="{{id}}"
    android:versionCode="{{release}}" android:versionName="{{release}}">
  <uses-sdk android:minSdkVersion="26" android:targetSdkVersion="34"/>
  <uses-feature android:glEsVersion="0x00030000" android:required="true"/>
  <uses-feature android:name="android.hardware.touchscreen" android:required="false"/>
  <application android:label="{{title}}" android:icon="@mipmap/icon" android:hasCode="false"
      android:extractNativeLibs="true" android:appCategory="game"
      android:theme="@android:style/Theme.NoTitleBar.Fullscreen">
    <!-- The game takes every change itself, so that none restarts it. -->
    <activity android:name="android.app.NativeActivity" android:exported="true"
        android:launchMode="singleTask" android:screenOrientation="{{orientation}}"
        android:configChanges="mcc|mnc|locale|touchscreen|keyboard|keyboardHidden|navigation|orientation|screenLayout|uiMode|screenSize|smallestScreenSize|density|layoutDirection|fontScale">
      <meta-data android:name="android.app.lib_name" android:value="game"/>
      <intent-filter>
        <action android:name="android.intent.action.MAIN"/>
        <category android:name="android.intent.category.LAUNCHER"/>
      </intent-filter>
    </activity>
  </application>
</manifest>
