set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()

# A compiler that we have not tried may know new warnings; those must not stop a user's build.
set(compiler_is_tried OFF)
if("${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}" MATCHES "^(GNU 12|Clang 16)\\.")
  set(compiler_is_tried ON)
endif()
option(SCORCHCORE_WERROR "Treat warnings as errors" ${compiler_is_tried})
set(SCORCHCORE_SANITIZERS "" CACHE STRING "Value of -fsanitize, such as address,undefined")

if(MSVC)
  add_compile_options(/W4 /utf-8)
else()
  string(REPLACE "-O3" "-O2" CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
  # Fused multiply-adds would make the rules' state hash depend on the processor.
  add_compile_options(-ffp-contract=off -fno-math-errno)
  add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-Wconversion;-Wno-sign-conversion>")
  # Designated initialisers leave members at their defaults on purpose.
  add_compile_options(-Wno-missing-field-initializers)
  if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
    # GCC 12 reports an overlap inside std::string's own operator+ (its bug 105329).
    add_compile_options(-Wno-restrict)
  endif()
  if(SCORCHCORE_WERROR)
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-Werror>)
  endif()
  if(SCORCHCORE_SANITIZERS)
    add_compile_options(-O1 -g1 -fsanitize=${SCORCHCORE_SANITIZERS} -fno-sanitize-recover=all)
    add_link_options(-fsanitize=${SCORCHCORE_SANITIZERS})
  endif()
endif()

find_program(CCACHE ccache)
if(CCACHE AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
  # With a base folder, every clone shares one cache. The other settings let it work with the precompiled header.
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
      CCACHE_SLOPPINESS=pch_defines,time_macros CCACHE_PCH_EXTSUM=1 CCACHE_DEPEND=1 ${CCACHE})
endif()
