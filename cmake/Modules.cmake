# pawl_module(NAME [libraries...]): every C file under this folder becomes library pawl_NAME,
# but for those that match PAWL_LEFT_OUT.
function(pawl_module name)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
  if(PAWL_LEFT_OUT)
    list(FILTER sources EXCLUDE REGEX "${PAWL_LEFT_OUT}")
  endif()
  add_library(pawl_${name} STATIC ${sources})
  target_include_directories(pawl_${name} PUBLIC
    ${PROJECT_SOURCE_DIR}/src ${PROJECT_SOURCE_DIR}/include)
  target_link_libraries(pawl_${name} PUBLIC ${ARGN})
  set_property(GLOBAL APPEND PROPERTY PAWL_MODULES ${name})
endfunction()

# pawl_embed(TARGET SYMBOL ROOT patterns...): compiles the files under ROOT that match into
# `const EmbeddedFolder SYMBOL` (see base/file_system.h).
function(pawl_embed target symbol root)
  list(TRANSFORM ARGN PREPEND ${root}/ OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE files CONFIGURE_DEPENDS ${patterns})
  set(output ${CMAKE_CURRENT_BINARY_DIR}/${symbol}.c)
  add_custom_command(OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} -DSYMBOL=${symbol} -DROOT=${root} "-DFILES=${files}"
      -DOUTPUT=${output} -P ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    DEPENDS ${files} ${PROJECT_SOURCE_DIR}/cmake/Embed.cmake
    VERBATIM)
  target_sources(${target} PRIVATE ${output})
endfunction()
