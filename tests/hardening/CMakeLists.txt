scorchcore_test(hardening LINKS scorchcore::editor_ui NEEDS scorchcore-editor modelconv scorchcore)
