scorchcore_library(progress PRIVATE scorchcore::platform fmt::fmt)
