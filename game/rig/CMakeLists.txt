scorchcore_library(rig PUBLIC scorchcore::formats)
