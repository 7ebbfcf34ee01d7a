cresset_library(core)
