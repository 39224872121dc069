pkg_check_modules(geos REQUIRED IMPORTED_TARGET geos)

scorchcore_library(world
  PUBLIC scorchcore::formats scorchcore::rig
  PRIVATE fmt::fmt PkgConfig::geos)
