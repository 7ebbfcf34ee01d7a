cresset_library(control cresset_game cresset_view cresset_pack cresset_core)
file(GLOB layers CONFIGURE_DEPENDS */*.c)
target_sources(cresset_control PRIVATE ${layers})
