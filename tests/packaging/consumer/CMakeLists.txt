cmake_minimum_required(VERSION 3.25)
project(Consumer LANGUAGES CXX)

find_package(Scorchcore REQUIRED)
add_executable(consumer main.cpp)
target_link_libraries(consumer PRIVATE scorchcore::formats)
