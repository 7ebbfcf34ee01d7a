if(NOT CRESSET_WINDOW)
  return()
endif()

cresset_tests(window cresset_window control_test_helpers)

add_test(NAME window.real_keys COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/test_real_keys.sh $<TARGET_FILE:cresset> ${PROJECT_SOURCE_DIR})
set_tests_properties(window.real_keys PROPERTIES TIMEOUT 300)

set_tests_properties(window.campaigns PROPERTIES LABELS once)
set_tests_properties(window.wins PROPERTIES LABELS once FIXTURES_REQUIRED winning_game
                                            ENVIRONMENT WINNING_GAME=${PROJECT_BINARY_DIR}/tests/winning-game)

add_test(NAME window.full_screen COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/test_full_screen.sh $<TARGET_FILE:cresset> ${PROJECT_SOURCE_DIR})
set_tests_properties(window.full_screen PROPERTIES TIMEOUT 60)
