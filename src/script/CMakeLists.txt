pawl_module(script pawl_base)
pawl_embed(pawl_script script_library ${CMAKE_CURRENT_SOURCE_DIR}/library *.go)

# For embedding: the header, and the two libraries it needs.
install(TARGETS pawl_script pawl_base COMPONENT development)
install(DIRECTORY ${PROJECT_SOURCE_DIR}/include/pawl TYPE INCLUDE COMPONENT development)
