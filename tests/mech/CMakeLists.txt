scorchcore_test(mech LINKS scorchcore::mech)
