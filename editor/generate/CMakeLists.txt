scorchcore_library(generate PUBLIC scorchcore::world PRIVATE scorchcore::playtest fmt::fmt)
