scorchcore_library(client RECURSE
  PUBLIC scorchcore::mech scorchcore::artillery scorchcore::campaign scorchcore::scene
  PRIVATE scorchcore::platform fmt::fmt)
scorchcore_program(scorchcore scorchcore::client CLI11::CLI11 fmt::fmt)
