# Libraries that come as one header.
include_guard(GLOBAL)

# pawl_header_library(NAME HEADER FOLDER definitions...): compiles the implementation in HEADER,
# outside our warnings, as library NAME. An empty FOLDER means where the system installed it.
function(pawl_header_library name header folder)
  if(NOT folder)
    find_path(PAWL_${name}_FOLDER ${header} PATH_SUFFIXES stb REQUIRED)
    set(folder ${PAWL_${name}_FOLDER})
  endif()
  set(source ${CMAKE_BINARY_DIR}/third_party/${name}.c)
  file(CONFIGURE OUTPUT ${source} CONTENT "#include <${header}>\n")
  add_library(${name} STATIC ${source})
  target_include_directories(${name} SYSTEM PUBLIC ${folder})
  target_compile_definitions(${name} PRIVATE ${ARGN})
  target_compile_options(${name} PRIVATE -w -fno-sanitize=undefined)
  target_link_libraries(${name} PUBLIC m)
endfunction()
