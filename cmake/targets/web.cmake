# Toolchain for the web: clang and wasi-libc, from the system or from a WASI SDK. The page in
# src/runtime/web supplies the little that the C library asks of a system.
set(PAWL_TARGET web)
set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_SYSTEM_PROCESSOR wasm32)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
if(DEFINED ENV{WASI_SDK_PATH})
  set(CMAKE_C_COMPILER $ENV{WASI_SDK_PATH}/bin/clang)
else()
  set(CMAKE_C_COMPILER clang)
endif()
# Every browser with WebGL2 has these instructions.
set(CMAKE_C_FLAGS_INIT "--target=wasm32-wasi -mbulk-memory -mnontrapping-fptoint -msign-ext")
# There is one thread. libsodium includes signal.h, and uses nothing in it.
string(APPEND CMAKE_C_FLAGS_INIT " -D_Thread_local= -D_WASI_EMULATED_SIGNAL")
