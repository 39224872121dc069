scorchcore_library(export
  PUBLIC scorchcore::formats scorchcore::progress
  PRIVATE scorchcore::campaign scorchcore::model_write scorchcore::scene fmt::fmt)
