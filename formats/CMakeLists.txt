find_path(XXHASH_INCLUDE_DIR xxhash.h REQUIRED)
find_path(FAST_FLOAT_INCLUDE_DIR fast_float/fast_float.h REQUIRED)

scorchcore_library(formats
  PUBLIC glm::glm
  PRIVATE scorchcore::platform fmt::fmt PNG::PNG PkgConfig::stb Threads::Threads
          $<BUILD_INTERFACE:nlohmann_json::nlohmann_json>)
target_include_directories(scorchcore_formats SYSTEM PRIVATE ${XXHASH_INCLUDE_DIR} ${FAST_FLOAT_INCLUDE_DIR})

# The package that other games find: find_package(Scorchcore), then link scorchcore::formats.
include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Scorchcore)
target_compile_features(scorchcore_formats PUBLIC cxx_std_20)
install(TARGETS scorchcore_formats scorchcore_platform EXPORT ScorchcoreTargets COMPONENT formats
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/scorchcore)
install(EXPORT ScorchcoreTargets NAMESPACE scorchcore:: DESTINATION ${package_folder} COMPONENT formats)
install(DIRECTORY ./ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/scorchcore/formats COMPONENT formats
  FILES_MATCHING PATTERN "*.hpp" REGEX "/(decimal|json_string|parallel|raster_codec|text_cursor)\\.hpp$" EXCLUDE)
write_basic_package_version_file(ScorchcoreConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ScorchcoreConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/ScorchcoreConfigVersion.cmake
  DESTINATION ${package_folder} COMPONENT formats)
