pawl_module(scene pawl_base)
