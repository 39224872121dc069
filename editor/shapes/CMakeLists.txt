scorchcore_library(shapes PUBLIC scorchcore::formats PRIVATE scorchcore::mesh fmt::fmt)
