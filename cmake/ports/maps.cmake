# What the editor links to read maps. GDAL is built on these afterwards, by its own script.

install(DIRECTORY ${system_headers}/protozero DESTINATION include)
install_licence(gdal)

library(bzip2 bzip2 SOURCES *.c BUT "/(bzip2|dlltest|mk251|spewG|unzcrash)" HEADERS bzlib.h DEFINES BZ_EXPORT)

file(CONFIGURE OUTPUT ${made}/expat/expat_config.h CONTENT "#define BYTEORDER 1234
#define XML_CONTEXT_BYTES 1024
#define XML_DTD 1
#define XML_GE 1
#define XML_NS 1\n")
library(expat expat SOURCES expat/lib/xmlparse.c expat/lib/xmlrole.c expat/lib/xmltok.c INCLUDES ${made}/expat
  HEADERS expat/lib/expat.h expat/lib/expat_external.h)

# Only its own scripts can make SQLite's one source file, on the system that builds.
file(MAKE_DIRECTORY ${made}/sqlite)
add_custom_command(OUTPUT ${made}/sqlite/sqlite3.c ${made}/sqlite/sqlite3.h WORKING_DIRECTORY ${made}/sqlite
  COMMAND sh -c "CC=cc '${SOURCES}/sqlite3/configure' --disable-tcl >log 2>&1 && make sqlite3.c >>log 2>&1" VERBATIM)
library(sqlite sqlite3 INCLUDES ${made}/sqlite DEFINES SQLITE_ENABLE_RTREE SQLITE_ENABLE_COLUMN_METADATA)
target_sources(sqlite PRIVATE ${made}/sqlite/sqlite3.c)
target_compile_options(sqlite PRIVATE -O1)
install(FILES ${made}/sqlite/sqlite3.h ${made}/sqlite/sqlite3ext.h DESTINATION include)

file(CONFIGURE OUTPUT ${made}/proj/proj_config.h CONTENT "#define HAVE_LOCALECONV 1\n#define HAVE_STRERROR 1\n")
library(proj proj TREES src/*.cpp src/*.c BUT /apps/|/tests/ INCLUDES ${made}/proj src include
  HEADERS src/proj.h src/proj_constants.h src/proj_experimental.h src/geodesic.h DEFINES MUTEX_win32 PROJ_DLL= NOMINMAX)
target_link_libraries(proj sqlite)
compile_quickly(proj)
