scorchcore_test(modelconv LINKS scorchcore::model_convert scorchcore::model_write scorchcore::rig NEEDS modelconv)
