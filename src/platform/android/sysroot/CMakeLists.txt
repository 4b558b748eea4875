# What stands in for the NDK. A game is linked against empty libraries that have only the names in
# the .symbols files, each of which Android 8 has. So a call to anything else fails here, at the
# link, and not on a phone.
target_sources(pawl_platform PRIVATE bionic.c)
target_include_directories(pawl_platform SYSTEM PUBLIC include /usr/include/android)
target_compile_options(pawl_platform PUBLIC -include ${CMAKE_CURRENT_SOURCE_DIR}/prelude.h)

foreach(name c m dl android EGL)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS lib${name}.symbols)
  file(READ lib${name}.symbols symbols)
  string(REGEX REPLACE "([^ \n]+)" ".globl \\1; .type \\1, %function; \\1: ret;" source "${symbols}")
  string(REGEX REPLACE "(std(in|out|err)), %function" "\\1, %object" source "${source}")
  file(CONFIGURE OUTPUT lib${name}.s CONTENT "${source}")
  set(stub ${PAWL_RUNTIME_FOLDER}/lib${name}.so)
  add_custom_command(OUTPUT ${stub} DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/lib${name}.s
    COMMAND ${CMAKE_C_COMPILER} --target=aarch64-linux-android26 -fuse-ld=lld -shared -nostdlib
      -Wl,-soname,lib${name}.so lib${name}.s -o ${stub})
  list(APPEND stubs ${stub})
endforeach()
add_custom_target(android_stubs DEPENDS ${stubs})
