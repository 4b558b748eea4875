pawl_module(host pawl_sim pawl_audio pawl_platform)
pawl_embed(pawl_host mcp_files ${CMAKE_CURRENT_SOURCE_DIR}/mcp *.json)
target_compile_definitions(pawl_host PRIVATE PAWL_VERSION="${PROJECT_VERSION}")
