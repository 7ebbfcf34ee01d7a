pkg_check_modules(sqlite REQUIRED IMPORTED_TARGET sqlite3>=3.31)
pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson)
pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)

cresset_library(game cresset_script cresset_view cresset_pack
  PkgConfig::sqlite PkgConfig::jansson PkgConfig::utf8proc PkgConfig::xxhash)
