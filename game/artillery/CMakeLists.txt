scorchcore_library(artillery PUBLIC scorchcore::world PRIVATE fmt::fmt)
