find_package(GDAL REQUIRED)

scorchcore_test(import LINKS scorchcore::import GDAL::GDAL fmt::fmt NEEDS scorchcore-editor scorchcore)
