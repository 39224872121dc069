scorchcore_library(scene PUBLIC scorchcore::engine scorchcore::world scorchcore::rig PRIVATE fmt::fmt PkgConfig::stb)
