scorchcore_test(maps LINKS scorchcore::mech)
