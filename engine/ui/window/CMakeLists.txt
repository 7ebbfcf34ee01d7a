pkg_check_modules(sdl REQUIRED IMPORTED_TARGET GLOBAL sdl2 SDL2_ttf libpng)
cresset_library(window cresset_control cresset_workshop PkgConfig::sdl m)
