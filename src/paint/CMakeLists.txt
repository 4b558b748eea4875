pawl_module(paint pawl_scene pawl_layout)
pawl_embed(pawl_paint paint_scripts ${CMAKE_CURRENT_SOURCE_DIR} *.js)
