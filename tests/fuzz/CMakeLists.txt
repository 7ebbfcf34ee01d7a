# ./run, in this folder, configures a build with clang and all of the engine instrumented.
option(CRESSET_FUZZ "Build the libFuzzer targets" OFF)

# In other builds they are only compiled, which keeps them in step with the engine and under the linters.
function(fuzz_target name)
  if(CRESSET_FUZZ)
    add_executable(fuzz_${name} ${ARGN})
    target_link_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(fuzz_${name} OBJECT ${ARGN})
  endif()
  target_link_libraries(fuzz_${name} PRIVATE cresset_game)
  target_include_directories(fuzz_${name} PRIVATE ../script)
  target_compile_definitions(fuzz_${name} PRIVATE SOURCE_DIR="${PROJECT_SOURCE_DIR}")
endfunction()

fuzz_target(replay replay.c)
fuzz_target(lua lua.c ../script/runner/helpers.c)
