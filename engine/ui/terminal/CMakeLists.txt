pkg_check_modules(ncursesw REQUIRED IMPORTED_TARGET ncursesw)
cresset_library(terminal cresset_control PkgConfig::ncursesw)
