pawl_module(editor pawl_host)
pawl_embed(pawl_editor editor_templates ${CMAKE_CURRENT_SOURCE_DIR}/templates *.ron)
