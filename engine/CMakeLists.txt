# Each folder may include only the folders above it.
