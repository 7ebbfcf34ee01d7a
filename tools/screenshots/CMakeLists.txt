add_executable(cresset-shot main.c)
target_link_libraries(cresset-shot PRIVATE cresset_window)
