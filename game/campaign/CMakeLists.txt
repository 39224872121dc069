pkg_check_modules(zip REQUIRED IMPORTED_TARGET libzip)

scorchcore_library(campaign PUBLIC scorchcore::formats PRIVATE scorchcore::platform PkgConfig::zip fmt::fmt)
