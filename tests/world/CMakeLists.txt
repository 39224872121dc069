scorchcore_test(world LINKS scorchcore::world)
