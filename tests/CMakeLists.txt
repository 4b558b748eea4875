# One test program a module: tests/NAME/*.c becomes test_NAME.
add_library(pawl_harness OBJECT harness.c)
target_include_directories(pawl_harness PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(pawl_harness PUBLIC PAWL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

get_property(modules GLOBAL PROPERTY PAWL_MODULES)
foreach(module IN LISTS modules)
  file(GLOB sources CONFIGURE_DEPENDS ${module}/*.c)
  if(sources)
    add_executable(test_${module} ${sources})
    target_link_libraries(test_${module} PRIVATE pawl_harness pawl_${module})
    add_test(NAME ${module} COMMAND test_${module})
  endif()
endforeach()

# Pictures need a context from the platform layer. The wrappers count the engine's own allocations.
target_link_libraries(test_render PRIVATE pawl_platform)
if(CMAKE_SYSTEM_NAME STREQUAL Linux)
  target_link_options(test_render PRIVATE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)
endif()
