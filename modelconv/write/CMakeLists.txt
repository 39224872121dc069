scorchcore_library(model_write PUBLIC scorchcore::mesh PRIVATE fmt::fmt)
