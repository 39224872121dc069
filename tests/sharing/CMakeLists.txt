pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip)
find_package(assimp REQUIRED)

scorchcore_test(sharing
  LINKS scorchcore::export scorchcore::campaign scorchcore::world assimp::assimp PkgConfig::zip fmt::fmt
  NEEDS scorchcore-editor scorchcore)
