scorchcore_test(e2e LINKS scorchcore::world NEEDS scorchcore scorchcore-editor modelconv)
