#include "platform/writeback.hpp"

#ifdef __linux__
#include <fcntl.h>
#endif

namespace scorchcore::os {

void start_writeback([[maybe_unused]] std::FILE* file) {
#ifdef __linux__
    ::sync_file_range(::fileno(file), 0, 0, SYNC_FILE_RANGE_WRITE);
#endif
}

}  // namespace scorchcore::os
