cresset_tests(core_oracle core_test_helpers PkgConfig::tcod)
