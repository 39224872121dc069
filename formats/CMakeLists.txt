# The library that other games use too: find_package(Scorchcore), then link scorchcore::formats. It is made of the
# folders below src/, and links platform/. Its links are spelled out, since they go into the installed package.
foreach(library os fast_float png stb xxhash nlohmann)
  scorchcore_find_library(${library})
endforeach()

scorchcore_batches(sources platform)
if(WIN32)
  scorchcore_batches(system_sources platform/windows)
else()
  scorchcore_batches(system_sources platform/posix)
endif()
add_library(scorchcore_platform STATIC ${sources} ${system_sources})
target_include_directories(scorchcore_platform PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_link_libraries(scorchcore_platform PRIVATE glm::glm fmt::fmt Threads::Threads
  $<BUILD_INTERFACE:library::fast_float>)

add_library(scorchcore_formats STATIC)
add_library(scorchcore::formats ALIAS scorchcore_formats)
foreach(folder IN LISTS all_folders)
  if(folder MATCHES "^formats/")
    scorchcore_batches(sources ${folder})
    target_sources(scorchcore_formats PRIVATE ${sources})
  endif()
endforeach()
target_include_directories(scorchcore_formats PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_compile_features(scorchcore_formats PUBLIC cxx_std_20)
target_link_libraries(scorchcore_formats
  PUBLIC glm::glm
  PRIVATE scorchcore_platform fmt::fmt PNG::PNG PkgConfig::stb Threads::Threads
          $<BUILD_INTERFACE:library::xxhash> $<BUILD_INTERFACE:library::nlohmann>)

scorchcore_use_precompiled_header(scorchcore_formats)

include(CMakePackageConfigHelpers)
set(package_folder ${CMAKE_INSTALL_LIBDIR}/cmake/Scorchcore)
set_target_properties(scorchcore_platform PROPERTIES EXPORT_NAME platform)
set_target_properties(scorchcore_formats PROPERTIES EXPORT_NAME formats)
install(TARGETS scorchcore_formats scorchcore_platform EXPORT ScorchcoreTargets COMPONENT formats
  INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/scorchcore)
install(EXPORT ScorchcoreTargets NAMESPACE scorchcore:: DESTINATION ${package_folder} COMPONENT formats)
install(DIRECTORY ./ DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/scorchcore/formats COMPONENT formats
  FILES_MATCHING PATTERN "*.hpp" PATTERN src EXCLUDE)
write_basic_package_version_file(ScorchcoreConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ScorchcoreConfig.cmake ${CMAKE_CURRENT_BINARY_DIR}/ScorchcoreConfigVersion.cmake
  DESTINATION ${package_folder} COMPONENT formats)
