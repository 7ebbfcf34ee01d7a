# The tests themselves are in tools/discord/test; packs/ here holds what they play.
find_program(NPM npm)
if(NOT NPM)
  message(STATUS "npm was not found, so the Discord bot will not be tested")
  return()
endif()

set(adapter ${PROJECT_SOURCE_DIR}/tools/discord)
add_test(NAME discord.packages COMMAND ${NPM} install --no-save --no-audit --no-fund WORKING_DIRECTORY ${adapter})
set_tests_properties(discord.packages PROPERTIES FIXTURES_SETUP discord LABELS once)

file(GLOB files CONFIGURE_DEPENDS ${adapter}/test/*.test.js)
foreach(file ${files})
  get_filename_component(topic ${file} NAME_WE)
  add_test(NAME discord.${topic} COMMAND node ${file})
  set_tests_properties(discord.${topic} PROPERTIES
    FIXTURES_REQUIRED discord LABELS once ENVIRONMENT CRESSET=${PROJECT_BINARY_DIR}/bin/cresset)
endforeach()
