scorchcore_library(editor_ui RECURSE PUBLIC scorchcore::editor_cli scorchcore::client fmt::fmt)
scorchcore_program(scorchcore-editor scorchcore::editor_ui CLI11::CLI11)
add_dependencies(scorchcore-editor modelconv)
