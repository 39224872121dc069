scorchcore_libraries(tests/bench/peers)
scorchcore_links(links tests/bench)

foreach(name tick collapse mission segment editor skinning)
  add_executable(${name}_bench ${name}_bench.cpp)
  target_link_libraries(${name}_bench PRIVATE ${links})
  add_dependencies(${name}_bench assets)
endforeach()

add_executable(falling_frames_bench falling_frames_bench.cpp)
target_link_libraries(falling_frames_bench PRIVATE scorchcore_game_client_app)
add_dependencies(falling_frames_bench assets)

add_executable(make-torus make_torus.cpp)
target_link_libraries(make-torus PRIVATE scorchcore::formats fmt::fmt)
