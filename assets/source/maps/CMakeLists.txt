add_executable(make-maps main.cpp maps.cpp garrison.cpp layout.cpp battlefields.cpp)
target_link_libraries(make-maps PRIVATE scorchcore::generate scorchcore::playtest)
