scorchcore_glob(sources FALSE)
add_executable(make-textures main.cpp ${sources})
target_link_libraries(make-textures PRIVATE scorchcore::world)
