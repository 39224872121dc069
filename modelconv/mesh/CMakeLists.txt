find_package(meshoptimizer REQUIRED GLOBAL)
scorchcore_library(mesh PUBLIC scorchcore::formats PRIVATE meshoptimizer::meshoptimizer)
