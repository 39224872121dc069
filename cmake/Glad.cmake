# Makes scorchcore_glad, the OpenGL loader.
function(scorchcore_generate_glad)
  find_program(GLAD glad REQUIRED)
  set(folder ${PROJECT_BINARY_DIR}/glad)
  add_custom_command(OUTPUT ${folder}/src/gl.c ${folder}/include/glad/gl.h
    COMMAND ${GLAD} --api gl:core=3.3 --extensions= --reproducible --quiet --out-path ${folder} c
    COMMENT "Generating the OpenGL loader" VERBATIM)
  file(MAKE_DIRECTORY ${folder}/include)
  add_library(scorchcore_glad STATIC ${folder}/src/gl.c)
  target_include_directories(scorchcore_glad SYSTEM PUBLIC ${folder}/include)
  target_link_libraries(scorchcore_glad PUBLIC ${CMAKE_DL_LIBS})
endfunction()
