cresset_library(json cresset_game)
