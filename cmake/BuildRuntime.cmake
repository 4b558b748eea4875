# Makes one target's runtime in FOLDER/runtime, or brings it up to date. `pawl build` runs it:
#   cmake -DTARGET=web -DFOLDER=build/targets/web -P cmake/BuildRuntime.cmake
cmake_minimum_required(VERSION 3.20)

# Quiet unless it fails.
function(perform)
  execute_process(COMMAND ${CMAKE_COMMAND} ${ARGN}
    RESULT_VARIABLE status OUTPUT_VARIABLE log ERROR_VARIABLE log)
  if(status)
    message("${log}")
    message(FATAL_ERROR "The runtime for ${TARGET} did not build.")
  endif()
endfunction()

file(LOCK ${FOLDER}/runtime.lock)
if(NOT EXISTS ${FOLDER}/build.ninja AND NOT EXISTS ${FOLDER}/Makefile)
  message("pawl: building the runtime for ${TARGET}, which takes a few minutes, once")
  set(options -G Ninja -DPAWL_TESTS=OFF)
  if(NOT "${TARGET}" STREQUAL desktop)
    list(APPEND options -DCMAKE_TOOLCHAIN_FILE=${CMAKE_CURRENT_LIST_DIR}/targets/${TARGET}.cmake)
  endif()
  find_program(ccache ccache)
  if(ccache)
    list(APPEND options -DCMAKE_C_COMPILER_LAUNCHER=${ccache})
  endif()
  # This machine's own settings are not for another's compiler.
  unset(ENV{CFLAGS})
  unset(ENV{LDFLAGS})
  file(REMOVE ${FOLDER}/CMakeCache.txt)
  perform(-S ${CMAKE_CURRENT_LIST_DIR}/.. -B ${FOLDER} ${options})
endif()
perform(--build ${FOLDER} --target runtime)
