cresset_tests(pack cresset_pack)
