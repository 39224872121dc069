add_executable(make-audio main.cpp effects.cpp music.cpp synth.cpp)
target_link_libraries(make-audio PRIVATE scorchcore::formats scorchcore::platform)
