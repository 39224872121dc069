scorchcore_test(formats LINKS scorchcore::formats)
