scorchcore_library(model_convert PUBLIC scorchcore::model_read PRIVATE fmt::fmt)
