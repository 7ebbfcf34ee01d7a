# The bundled packs, played through the real binary. Their other tests are in packs/*/tests.
pkg_check_modules(jansson REQUIRED IMPORTED_TARGET jansson)
cresset_tests(packs PkgConfig::jansson)
