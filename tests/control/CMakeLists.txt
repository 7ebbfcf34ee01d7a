cresset_tests(control cresset_control pack_test_helpers m)
set_tests_properties(control.campaigns PROPERTIES LABELS once)
