// Stands in for the NDK's header. Pawl calls no Java, but an activity's struct names these types.
#pragma once

typedef struct JavaVM JavaVM;
typedef struct JNIEnv JNIEnv;
typedef void *jobject;
