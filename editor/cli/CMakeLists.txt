scorchcore_library(editor_cli PUBLIC scorchcore::progress scorchcore::document scorchcore::generate scorchcore::scene PRIVATE fmt::fmt)
