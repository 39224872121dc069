#include "platform/heap.hpp"

#include <cstdlib>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace scorchcore::os {

void keep_freed_memory() {
#ifdef __GLIBC__
    mallopt(M_TRIM_THRESHOLD, 48 << 20);
    mallopt(M_MMAP_THRESHOLD, 8 << 20);
#endif
}

}  // namespace scorchcore::os
