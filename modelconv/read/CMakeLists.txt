find_package(assimp REQUIRED)
find_package(draco REQUIRED)
scorchcore_library(model_read
  PUBLIC scorchcore::mesh
  PRIVATE assimp::assimp draco::draco meshoptimizer::meshoptimizer fmt::fmt)
