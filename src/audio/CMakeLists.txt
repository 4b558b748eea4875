pawl_module(audio pawl_assets)
