pawl_module(world pawl_scene)
