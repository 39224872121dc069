scorchcore_test(editor LINKS scorchcore::document NEEDS scorchcore-editor modelconv scorchcore)
