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

# Linking this counts the engine's own allocations (allocations.h).
add_library(pawl_allocations OBJECT allocations.c)
target_include_directories(pawl_allocations PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
if(NOT APPLE)
  target_link_options(pawl_allocations INTERFACE LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc)
endif()

# Pictures need a context from the platform layer.
target_link_libraries(test_render PRIVATE pawl_platform pawl_allocations)

find_package(Threads REQUIRED)
target_link_libraries(test_assets PRIVATE pawl_allocations)
target_link_libraries(test_audio PRIVATE pawl_allocations Threads::Threads)

# Virtual gamepads are made through SDL.
target_include_directories(test_platform SYSTEM PRIVATE ${PAWL_SDL_HEADERS})

# What the tests and benchmarks of whole games share.
add_library(pawl_rig STATIC rig.c)
target_include_directories(pawl_rig PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_compile_definitions(pawl_rig PUBLIC PAWL_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(pawl_rig PUBLIC pawl_host)
target_link_libraries(test_sim PRIVATE pawl_rig)
target_link_libraries(test_paint PRIVATE pawl_rig pawl_allocations)
target_link_libraries(test_host PRIVATE pawl_rig pawl_allocations)

add_subdirectory(fuzz)

# The language tests read their programs from the checkout.
target_link_libraries(test_script PRIVATE pawl_platform)
target_compile_definitions(test_script PRIVATE PAWL_CACHE_DIR="${CMAKE_BINARY_DIR}/cache")

# The embedding example, linked with nothing but the script library.
add_executable(example_embed ${PROJECT_SOURCE_DIR}/examples/embed/main.c)
target_link_libraries(example_embed PRIVATE pawl_script)
