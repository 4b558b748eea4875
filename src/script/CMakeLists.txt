if(CMAKE_CROSSCOMPILING) # a shipped game translates nothing
  string(APPEND PAWL_LEFT_OUT "|/script/translate/")
endif()
pawl_module(script pawl_base)
if(NOT CMAKE_CROSSCOMPILING)
  pawl_embed(pawl_script translation_headers ${PROJECT_SOURCE_DIR}/src base/*.h script/ast.h
    script/operations.h script/program.h script/script.h script/translate/support.h script/vm/*.h
    script/vm/*.inc)
endif()
pawl_embed(pawl_script script_library ${CMAKE_CURRENT_SOURCE_DIR}/library *.go)

# For embedding: the header, and the two libraries it needs.
install(TARGETS pawl_script pawl_base COMPONENT development)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/pawl TYPE INCLUDE COMPONENT development)

# Left to itself, GCC merges the interpreter's dispatches into one jump, which predicts badly.
if(CMAKE_C_COMPILER_ID STREQUAL GNU)
  set_source_files_properties(vm/interpret.c PROPERTIES COMPILE_OPTIONS
    "-fno-tree-vectorize;-fno-gcse;-fno-crossjumping;-fno-tree-tail-merge;-fno-tree-pre;-fno-code-hoisting;-fno-ivopts;--param=max-goto-duplication-insns=100")
endif()
# Optimising so large a function once it is instrumented takes minutes.
if(PAWL_SANITIZE)
  set_property(SOURCE vm/interpret.c APPEND PROPERTY COMPILE_OPTIONS -O0)
endif()
