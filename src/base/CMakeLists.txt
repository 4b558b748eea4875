pawl_module(base m)
