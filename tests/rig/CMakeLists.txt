scorchcore_test(rig LINKS scorchcore::rig)
