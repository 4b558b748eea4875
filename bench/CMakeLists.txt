# bench/NAME.c, or the C files of bench/NAME/, become bench_NAME, which `./dev bench` builds and
# runs. It may use any module and the tests' headers.
get_property(modules GLOBAL PROPERTY PAWL_MODULES)
list(TRANSFORM modules PREPEND pawl_)

file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.c */*.c)
foreach(source IN LISTS sources)
  string(REGEX MATCH "^[^./]+" name ${source})
  if(NOT TARGET bench_${name})
    add_executable(bench_${name})
    target_link_libraries(bench_${name} PRIVATE pawl_rig pawl_allocations ${modules})
  endif()
  target_sources(bench_${name} PRIVATE ${source})
endforeach()

# It needs Cairo, which only `./dev bench` installs.
set_target_properties(bench_paint PROPERTIES EXCLUDE_FROM_ALL ON)
target_link_libraries(bench_paint PRIVATE cairo)
