scorchcore_program(scorchcore-editor scorchcore::editor_cli CLI11::CLI11 fmt::fmt)
add_dependencies(scorchcore-editor modelconv)
