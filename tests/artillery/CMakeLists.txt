scorchcore_test(artillery LINKS scorchcore::artillery)
