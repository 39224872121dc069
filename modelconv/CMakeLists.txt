foreach(folder mesh read convert write)
  add_subdirectory(${folder})
endforeach()

scorchcore_library(model_jobs
  PUBLIC scorchcore::model_convert
  PRIVATE scorchcore::model_write scorchcore::platform fmt::fmt)
scorchcore_program(modelconv scorchcore::model_jobs CLI11::CLI11)
