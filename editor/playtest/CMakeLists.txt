scorchcore_library(playtest PUBLIC scorchcore::mech scorchcore::artillery scorchcore::progress PRIVATE fmt::fmt)
