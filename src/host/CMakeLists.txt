pawl_module(host pawl_sim pawl_platform)
