pkg_check_modules(geos REQUIRED IMPORTED_TARGET geos)

scorchcore_library(world
  PUBLIC scorchcore::formats $<TARGET_NAME_IF_EXISTS:scorchcore_rig>
  PRIVATE fmt::fmt PkgConfig::geos)
