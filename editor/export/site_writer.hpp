#pragma once

#include "editor/export/pack_writer.hpp"
#include "formats/image.hpp"

namespace scorchcore {

/// Where packages and ./run web put the game that browsers run.
std::filesystem::path web_player_folder();
/// Throws an Error that says how to get it, if it is not there.
void require_web_player(const std::filesystem::path& player);

struct SiteRequest {
    /// Its output is a zip, or else a folder that is new, empty or an earlier site. An empty name or description takes
    /// the first level's.
    PackRequest pack;
    Image picture;  ///< Shown while the game loads. It may be empty.
    std::filesystem::path player = web_player_folder();
};

struct SiteSummary {
    std::size_t levels = 0;
    std::uintmax_t bytes = 0;
    std::uintmax_t first_frame_bytes = 0;  ///< What the page waits for.
    std::vector<std::string> warnings;
};

/// Writes a static web site that plays the levels. Throws Error as write_pack() does, and then leaves the output as it
/// was.
SiteSummary write_site(const SiteRequest& request, Progress& progress);

/// "1 level in 9.8 MB, of which 4.5 MB come before the first frame".
std::string summary_text(const SiteSummary& summary);

}  // namespace scorchcore
