#include "platform/console.hpp"

#include "platform/terminal.hpp"

namespace scorchcore::os {

void prepare_console() {}

void leave_own_console() {}

void report_last_words(const std::string& message) {
    print_message(message);
}

}  // namespace scorchcore::os
