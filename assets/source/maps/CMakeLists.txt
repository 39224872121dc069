add_executable(make-maps main.cpp maps.cpp garrison.cpp)
target_link_libraries(make-maps PRIVATE scorchcore::generate scorchcore::playtest)
