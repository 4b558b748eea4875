pawl_module(ship pawl_runtime)
target_compile_definitions(pawl_ship PRIVATE PAWL_VERSION="${PROJECT_VERSION}")
pawl_embed(pawl_ship ship_templates ${CMAKE_CURRENT_SOURCE_DIR}/templates *)
pawl_embed(pawl_ship page_scripts ${PROJECT_SOURCE_DIR}/src platform/web/*.js runtime/web/*.js)

# How pawl finds runtimes (runtimes.c): in a build folder, by this file.
file(GENERATE OUTPUT ${CMAKE_BINARY_DIR}/engine.txt CONTENT ${PROJECT_SOURCE_DIR})

# Once installed, it has this machine's, any others that had been built, and the source for the rest.
install(DIRECTORY ${PAWL_RUNTIME_FOLDER}/ DESTINATION lib/pawl/desktop USE_SOURCE_PERMISSIONS)
option(PAWL_INSTALL_RUNTIMES "Install the runtimes in targets/, bringing each up to date" ON)
if(PAWL_INSTALL_RUNTIMES)
  foreach(target web windows android)
    set(folder ${CMAKE_BINARY_DIR}/targets/${target})
    install(CODE "if(EXISTS \"${folder}/runtime/game\")
      execute_process(COMMAND \"${CMAKE_COMMAND}\" -DTARGET=${target} \"-DFOLDER=${folder}\"
        -P \"${PROJECT_SOURCE_DIR}/cmake/BuildRuntime.cmake\" COMMAND_ERROR_IS_FATAL ANY)
      file(INSTALL \"${folder}/runtime/\" DESTINATION \"\${CMAKE_INSTALL_PREFIX}/lib/pawl/${target}\")
    endif()")
  endforeach()
endif()
install(DIRECTORY ${PROJECT_SOURCE_DIR}/cmake ${PROJECT_SOURCE_DIR}/include ${PROJECT_SOURCE_DIR}/src
  DESTINATION share/pawl/engine PATTERN cli EXCLUDE PATTERN ship EXCLUDE PATTERN editor EXCLUDE)
install(FILES ${PROJECT_SOURCE_DIR}/CMakeLists.txt DESTINATION share/pawl/engine)
