file(GLOB sources CONFIGURE_DEPENDS *.c)
add_executable(cresset ${sources})
target_compile_definitions(cresset PRIVATE PROGRAM="cresset")
target_link_libraries(cresset PRIVATE cresset_game cresset_workshop cresset_terminal cresset_reader cresset_json)

if(TARGET cresset_window)
  target_link_libraries(cresset PRIVATE cresset_window)
  target_compile_definitions(cresset PRIVATE CRESSET_WINDOW)
endif()
