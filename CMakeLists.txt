cmake_minimum_required(VERSION 3.20)
project(pawl VERSION 0.1.0 LANGUAGES C)

option(PAWL_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(PAWL_FUZZ "Build for libFuzzer too; needs clang" OFF)
option(PAWL_TESTS "Build the tests and benchmarks" ON)

if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_FLAGS_RELEASE "-O2 -g1") # assertions stay on
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
set(PAWL_RUNTIME_FOLDER ${CMAKE_BINARY_DIR}/runtime)

if(PAWL_TARGET)
  include(cmake/Cross.cmake)
else()
  set(PAWL_TARGET desktop)
endif()
if(APPLE)
  include(cmake/Apple.cmake)
endif()

# The simulation gives the same bits everywhere only if a*b+c is never contracted.
add_compile_options(-ffp-contract=off -fno-math-errno -fno-strict-aliasing)
add_compile_options(-Wall -Wextra -Wshadow -Wstrict-prototypes -Wmissing-prototypes -Wvla
  -Wformat=2 -Wno-format-nonliteral -Wundef -Wno-missing-field-initializers)
if(NOT CMAKE_CROSSCOMPILING AND NOT APPLE) # a new warning must not stop a game from shipping
  add_compile_options(-Werror)
elseif(PAWL_TARGET STREQUAL web) # which has no assertions to use them
  add_compile_options(-Wno-unused-variable -Wno-unused-parameter)
endif()
if(PAWL_SANITIZE)
  add_compile_options(-O1 -fsanitize=address,undefined -fno-sanitize-recover=all
    -fno-omit-frame-pointer)
  add_link_options(-fsanitize=address,undefined)
  # Clang's check counts NULL + 0, which is where an empty array ends.
  add_compile_options($<$<C_COMPILER_ID:Clang,AppleClang>:-fno-sanitize=pointer-overflow>)
endif()
if(PAWL_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

include(cmake/Modules.cmake)

# Lowest layer first: a module may use only those before it.
foreach(module base scene script world physics assets sim audio layout paint render platform host
    runtime)
  add_subdirectory(src/${module})
endforeach()
if(NOT CMAKE_CROSSCOMPILING AND EXISTS ${PROJECT_SOURCE_DIR}/src/cli) # else only a runtime is made
  add_subdirectory(src/ship)
  add_subdirectory(src/editor)
  add_subdirectory(src/cli)
  add_subdirectory(packaging)
endif()

if(PAWL_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(bench)
endif()
