# Each folder may include only the folders above it.
add_subdirectory(core)
add_subdirectory(pack)
add_subdirectory(view)
add_subdirectory(script)
add_subdirectory(game)
add_subdirectory(ui/control)
add_subdirectory(ui/json)
add_subdirectory(cli)
