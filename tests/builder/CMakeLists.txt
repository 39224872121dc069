scorchcore_test(builder LINKS scorchcore::document)
