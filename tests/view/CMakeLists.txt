cresset_tests(view cresset_view cresset_core)
add_test(NAME view.blocks COMMAND cresset-lua ${CMAKE_CURRENT_SOURCE_DIR}/test_blocks.lua)
