pawl_module(script pawl_base)
pawl_embed(pawl_script script_library ${CMAKE_CURRENT_SOURCE_DIR}/library *.go)
