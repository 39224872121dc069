scorchcore_test(playtest LINKS scorchcore::playtest NEEDS scorchcore-editor scorchcore)
