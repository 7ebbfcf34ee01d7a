cresset_tests(control cresset_control pack_test_helpers m)
set_tests_properties(control.campaigns PROPERTIES LABELS once)

add_test(NAME control.no_circle COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/test_no_circle.sh $<TARGET_FILE:cresset_control>)
