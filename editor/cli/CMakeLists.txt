scorchcore_library(editor_cli
  PUBLIC scorchcore::playtest scorchcore::document scorchcore::generate scorchcore::import scorchcore::export scorchcore::scene
  PRIVATE fmt::fmt)
