#include "game/net/link.hpp"

#include <algorithm>
#include <charconv>

#include <fmt/core.h>

#include "formats/error.hpp"
#include "game/net/bytes.hpp"

namespace scorchcore::net {

std::string Address::text() const {
    return host.empty() ? fmt::format("port {}", port) : fmt::format("{}:{}", host, port);
}

Address parse_address(std::string_view text) {
    constexpr std::size_t longest = 260;
    const std::string typed = plain_line(text, longest);
    if (typed.empty()) throw Error("an address is needed, such as 192.168.1.20");
    if (std::ranges::count(typed, ':') > 1 || typed.find('/') != std::string::npos)
        throw Error("an address is a name or an IPv4 address, with a colon before its port; IPv6 is not supported");
    const std::size_t colon = typed.find(':');
    const bool is_port = typed.find_first_not_of("-0123456789") == std::string::npos;
    if (colon == std::string::npos && !is_port) return {typed};
    const std::string_view digits = std::string_view(typed).substr(is_port ? 0 : colon + 1);
    Address address{is_port ? "" : typed.substr(0, colon)};
    const auto result = std::from_chars(digits.data(), digits.data() + digits.size(), address.port);
    if (result.ec != std::errc() || result.ptr != digits.data() + digits.size() || address.port == 0)
        throw Error("a port is a number from 1 to 65535");
    return address;
}

}  // namespace scorchcore::net
