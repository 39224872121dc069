// Makes a std::filesystem::path read a narrow string as UTF-8, which is how it writes one. The C++ library of MinGW's
// GCC 12.2 reads it through std::codecvt, and so as Latin-1. cmake/Windows.cmake has the linker send that call here.

#include <algorithm>
#include <locale>

#include "platform/windows/win32.hpp"

namespace scorchcore::os {

/// Takes the place of std::codecvt<wchar_t, char, std::mbstate_t>::do_in().
std::codecvt_base::result read_as_utf8(const void* /*facet*/, std::mbstate_t& /*state*/, const char* from,
                                       const char* from_end, const char*& from_next, wchar_t* to, const wchar_t* to_end,
                                       wchar_t*& to_next) asm("__wrap__ZNKSt7codecvtIwciE5do_inERiPKcS3_RS3_PwS5_RS5_");

std::codecvt_base::result read_as_utf8(const void*, std::mbstate_t&, const char* from, const char* from_end,
                                       const char*& from_next, wchar_t* to, const wchar_t* to_end, wchar_t*& to_next) {
    const std::wstring wide = to_utf16({from, from_end});
    const bool fits = std::ssize(wide) <= to_end - to;
    from_next = fits ? from_end : from;
    to_next = fits ? std::ranges::copy(wide, to).out : to;
    return fits ? std::codecvt_base::ok : std::codecvt_base::partial;
}

}  // namespace scorchcore::os
