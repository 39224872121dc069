#pragma once

#include <filesystem>
#include <memory>
#include <string>
#include <string_view>
#include <system_error>

#include <windows.h>
// It needs the one above.
#include <psapi.h>

namespace scorchcore::os {

struct CloseWin32Handle {
    void operator()(HANDLE handle) const { ::CloseHandle(handle); }
};
using Handle = std::unique_ptr<void, CloseWin32Handle>;

inline std::error_code last_error() {
    return {static_cast<int>(::GetLastError()), std::system_category()};
}

inline std::wstring to_utf16(std::string_view text) {
    // UTF-16 never takes more units than UTF-8 takes bytes.
    std::wstring wide(text.size(), 0);
    const auto size = static_cast<int>(text.size());
    wide.resize(static_cast<std::size_t>(::MultiByteToWideChar(CP_UTF8, 0, text.data(), size, wide.data(), size)));
    return wide;
}

}  // namespace scorchcore::os
