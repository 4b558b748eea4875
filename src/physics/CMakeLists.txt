pawl_module(physics pawl_scene)

# GCC for Windows does not align the stack for AVX's registers.
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64" AND NOT WIN32 AND NOT EMSCRIPTEN)
  target_compile_definitions(pawl_physics PRIVATE PHYSICS_AVX2)
  set_source_files_properties(solver/kernel_8.c PROPERTIES COMPILE_OPTIONS -mavx2)
endif()
