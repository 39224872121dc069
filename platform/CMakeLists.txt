scorchcore_library(platform PRIVATE Threads::Threads)
