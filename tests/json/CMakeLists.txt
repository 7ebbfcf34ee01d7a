cresset_tests(json game_test_helpers)
target_include_directories(json_test_helpers PUBLIC ${PROJECT_SOURCE_DIR}/tests)
add_dependencies(json_test_helpers cresset)
set_tests_properties(json.kills PROPERTIES LABELS once)
