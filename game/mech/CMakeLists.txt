scorchcore_library(mech PUBLIC scorchcore::world PRIVATE fmt::fmt)
