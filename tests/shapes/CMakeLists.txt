scorchcore_test(shapes LINKS scorchcore::shapes scorchcore::rig)
