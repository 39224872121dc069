# Packages that several folders use. One that a single folder needs is found in that folder.
find_package(PkgConfig REQUIRED)
find_package(Threads REQUIRED)
find_package(glm REQUIRED)
find_package(fmt REQUIRED)
if(fmt_VERSION VERSION_GREATER_EQUAL 12)
  # fmt/core.h, which is quick to compile in older releases, now declares fmt::format only on request.
  add_compile_definitions(FMT_DEPRECATED_HEAVY_CORE)
endif()
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(PNG REQUIRED)
pkg_check_modules(stb REQUIRED IMPORTED_TARGET stb)
