# Makes targets of the folders in folders.txt.
#
# A source file spends most of its compile time on headers, so a folder's files are compiled together in a few batches.
# Private names must therefore differ within a folder. tools/lint compiles each file alone, to catch a missing include.

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS folders.txt)
file(STRINGS folders.txt folder_lines REGEX "^[a-z]")
set(all_folders "")
foreach(line IN LISTS folder_lines)
  if(NOT line MATCHES "^([^ ]+) *:([^:]*):([^:]*)$")
    message(FATAL_ERROR "folders.txt: \"${line}\" is not of the form folder : folders : libraries")
  endif()
  list(APPEND all_folders ${CMAKE_MATCH_1})
  separate_arguments(folders_of_${CMAKE_MATCH_1} UNIX_COMMAND "${CMAKE_MATCH_2}")
  separate_arguments(libraries_of_${CMAKE_MATCH_1} UNIX_COMMAND "${CMAKE_MATCH_3}")
endforeach()

# Larger batches make a first build a little quicker, and an edit to one file slower.
set(SCORCHCORE_BATCH_FILES 16 CACHE STRING "The most source files that are compiled together")

# Code that only waits for the user, or runs once, compiles two fifths sooner with little optimisation.
set(unhurried "editor/(cli|ui/app)|game/client/(console|menus|network/screens|settings)")
function(scorchcore_optimise_little target)
  if(NOT EMSCRIPTEN)
    target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU,Clang>>:-Og>)
  endif()
endfunction()

# The target of a folder: game/client/app gives scorchcore_game_client_app.
function(scorchcore_target_name out folder)
  string(REPLACE "/" "_" name ${folder})
  set(${out} scorchcore_${name} PARENT_SCOPE)
endfunction()

# Writes the batches of a folder's sources, but for its main.cpp, and gives their paths.
function(scorchcore_batches out folder)
  file(GLOB sources CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  list(LENGTH sources count)
  math(EXPR batch_count "(${count} + ${SCORCHCORE_BATCH_FILES} - 1) / ${SCORCHCORE_BATCH_FILES}")
  set(batches "")
  foreach(batch RANGE 1 ${batch_count})
    math(EXPR first "(${batch} - 1) * ${count} / ${batch_count}")
    math(EXPR length "${batch} * ${count} / ${batch_count} - ${first}")
    list(SUBLIST sources ${first} ${length} members)
    # CMake's own unity builds write absolute paths, with which two clones could not share a compiler cache.
    list(TRANSFORM members REPLACE "(.+)" "#include \"\\1\"\n")
    string(JOIN "" text ${members})
    set(file ${PROJECT_BINARY_DIR}/batches/${folder}/${batch}.cpp)
    file(CONFIGURE OUTPUT ${file} CONTENT "${text}" @ONLY)
    list(APPEND batches ${file})
  endforeach()
  set(${out} ${batches} PARENT_SCOPE)
endfunction()

# The targets that a folder's line names.
function(scorchcore_links out folder)
  set(links "")
  foreach(other IN LISTS folders_of_${folder})
    scorchcore_target_name(target ${other})
    list(APPEND links ${target})
  endforeach()
  foreach(library IN LISTS libraries_of_${folder})
    scorchcore_find_library(${library})
    list(APPEND links library::${library})
  endforeach()
  set(${out} ${links} scorchcore::formats fmt::fmt PARENT_SCOPE)
endfunction()

# Makes a static library of each folder whose name matches. `rules` is the pattern of the folders that hold the rules.
function(scorchcore_libraries pattern)
  foreach(folder IN LISTS all_folders)
    if(folder MATCHES "^(${pattern})$")
      scorchcore_target_name(target ${folder})
      scorchcore_batches(sources ${folder})
      scorchcore_links(links ${folder})
      add_library(${target} STATIC ${sources})
      target_link_libraries(${target} PUBLIC ${links})
      # GCC 12's vectoriser can drop the rounding of doubles to floats and back, which changes the rules' bits.
      if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU" AND folder MATCHES "^${rules}$")
        target_compile_options(${target} PRIVATE -fno-tree-vectorize)
      endif()
      if(folder MATCHES "^(${unhurried})$")
        scorchcore_optimise_little(${target})
      endif()
      if(EMSCRIPTEN AND folder MATCHES "^${rules}$")
        # The web's code is built to be small, but ticks must be quick. The precompiled header would not match.
        target_compile_options(${target} PRIVATE -O2)
      else()
        scorchcore_use_precompiled_header(${target})
      endif()
    endif()
  endforeach()
endfunction()

# Makes a program of a folder's main.cpp and its library.
function(scorchcore_program name folder)
  scorchcore_target_name(library ${folder})
  add_executable(${name} ${PROJECT_SOURCE_DIR}/${folder}/main.cpp)
  target_compile_definitions(${name} PRIVATE SCORCHCORE_VERSION="${PROJECT_VERSION}")
  target_link_libraries(${name} PRIVATE ${library})
  scorchcore_optimise_little(${name})
  scorchcore_use_precompiled_header(${name})
  add_dependencies(${name} assets)
  if(WIN32)
    scorchcore_add_resources(${name})
  endif()
endfunction()

# A target that is never built by itself. It puts each source file into compile_commands.json, for tools/lint and for
# code editors.
function(scorchcore_list_each_file)
  add_library(each_file OBJECT EXCLUDE_FROM_ALL)
  foreach(folder IN LISTS all_folders)
    file(GLOB sources ${PROJECT_SOURCE_DIR}/${folder}/*.cpp)
    target_sources(each_file PRIVATE ${sources})
    foreach(library IN LISTS libraries_of_${folder})
      if(TARGET library::${library})
        target_link_libraries(each_file PRIVATE library::${library})
      endif()
    endforeach()
  endforeach()
  target_link_libraries(each_file PRIVATE scorchcore::formats fmt::fmt)
  target_compile_definitions(each_file PRIVATE SCORCHCORE_VERSION="0" )
endfunction()
