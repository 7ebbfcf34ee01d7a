add_executable(cresset-lua runner/main.c runner/helpers.c)
set_target_properties(cresset-lua PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/tests)
target_link_libraries(cresset-lua PRIVATE cresset_script)
target_compile_definitions(cresset-lua PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")

cresset_tests(script cresset_script)
add_dependencies(script_test_seeds cresset-lua)

file(GLOB lua_tests CONFIGURE_DEPENDS test_*.lua)
foreach(file ${lua_tests})
  get_filename_component(stem ${file} NAME_WE)
  string(REGEX REPLACE "^test_" "" topic ${stem})
  add_test(NAME script.${topic} COMMAND cresset-lua ${file})
endforeach()
