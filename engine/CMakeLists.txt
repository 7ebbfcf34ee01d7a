# Each folder may include only the folders above it.
add_subdirectory(view)
