scorchcore_test(engine LINKS scorchcore::scene)
