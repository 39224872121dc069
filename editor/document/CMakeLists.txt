scorchcore_library(document PUBLIC scorchcore::world scorchcore::mech scorchcore::shapes scorchcore::generate scorchcore::platform PRIVATE fmt::fmt)
