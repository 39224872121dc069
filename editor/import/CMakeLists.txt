find_package(GDAL REQUIRED)

scorchcore_library(import PUBLIC scorchcore::world scorchcore::progress PRIVATE GDAL::GDAL fmt::fmt)
