scorchcore_library(document PUBLIC scorchcore::world scorchcore::mech scorchcore::shapes scorchcore::platform PRIVATE fmt::fmt)
