pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip)
find_package(assimp REQUIRED)

scorchcore_test(sharing
  LINKS scorchcore::export scorchcore::campaign scorchcore::world assimp::assimp PkgConfig::zip fmt::fmt
  NEEDS scorchcore-editor scorchcore)
# Assimp 6 exports a zip_open of its own, so libzip must be linked before it.
target_link_options(sharing_test PRIVATE $<$<PLATFORM_ID:Linux>:LINKER:--no-as-needed,${zip_LINK_LIBRARIES},--as-needed>)
