# Each folder holds a program that writes one kind of shipped asset.
file(GLOB generators CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */CMakeLists.txt)
list(TRANSFORM generators REPLACE "/CMakeLists.txt" "")
foreach(generator IN LISTS generators)
  add_subdirectory(${generator})
endforeach()
