scorchcore_library(generate PUBLIC scorchcore::world PRIVATE fmt::fmt)
