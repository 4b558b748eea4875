pawl_module(sim pawl_script pawl_scene pawl_world pawl_assets)
pawl_embed(pawl_sim sim_packages ${CMAKE_CURRENT_SOURCE_DIR}/packages *.go)
pawl_embed(pawl_sim sim_templates ${CMAKE_CURRENT_SOURCE_DIR}/templates *.txt)
