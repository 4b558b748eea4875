# What a build for another target (see targets/) does differently. It makes only a runtime.

# Headers that are the same on every system are borrowed from this one, without the rest.
set(borrowed ${CMAKE_BINARY_DIR}/borrowed)
file(MAKE_DIRECTORY ${borrowed})
foreach(name stb xxhash.h EGL GLES3 KHR)
  foreach(prefix /usr /usr/local /opt/homebrew)
    if(EXISTS ${prefix}/include/${name})
      file(CREATE_LINK ${prefix}/include/${name} ${borrowed}/${name} SYMBOLIC)
    endif()
  endforeach()
endforeach()
list(PREPEND CMAKE_INCLUDE_PATH ${borrowed})
include_directories(SYSTEM ${borrowed})

set(PAWL_TESTS OFF)
set(PAWL_LEFT_OUT "/src/host/(film|mcp|testing)/")
set(CMAKE_C_FLAGS_RELEASE "-O2")
add_compile_options(-ffunction-sections -fdata-sections)
cmake_language(DEFER CALL target_compile_definitions stb_image PRIVATE STBI_NO_THREAD_LOCALS)

if(PAWL_TARGET STREQUAL web)
  set(CMAKE_C_FLAGS_RELEASE "-Oz -DNDEBUG -DPAWL_NO_DOCS")
  string(APPEND PAWL_LEFT_OUT "|/src/host/bridge")
elseif(PAWL_TARGET STREQUAL android)
  string(APPEND PAWL_LEFT_OUT "|/src/host/bridge")
elseif(PAWL_TARGET STREQUAL windows)
  include(cmake/StaticSdl.cmake)
endif()
