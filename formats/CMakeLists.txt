find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
find_path(FAST_FLOAT_INCLUDE_DIR fast_float/fast_float.h REQUIRED)

scorchcore_library(formats
  PUBLIC glm::glm
  PRIVATE scorchcore::platform fmt::fmt PNG::PNG PkgConfig::stb Threads::Threads
          $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
target_include_directories(scorchcore_formats SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR} ${FAST_FLOAT_INCLUDE_DIR})
