scorchcore_test(client LINKS scorchcore::client NEEDS scorchcore modelconv)
