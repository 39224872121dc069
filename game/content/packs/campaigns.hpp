#pragma once

#include "formats/pack.hpp"

namespace scorchcore {

/// The folder, among a published page's campaigns, of the levels that it was published with.
inline constexpr const char* site_campaign = "site";

/// A pack that has been installed.
struct Campaign {
    std::filesystem::path folder;
    PackManifest manifest;

    /// The levels' files, in the order of play.
    std::vector<std::filesystem::path> levels() const;
};

/// In the user's data folder.
std::filesystem::path campaigns_folder();

/// A zip, a folder or a manifest, as against a level.
bool looks_like_pack(const std::filesystem::path& path);

/// Checks a pack and copies it below `campaigns`, in place of an earlier edition: one of the same name that starts with
/// the same level. Throws Error, and then has changed nothing.
Campaign install_pack(const std::filesystem::path& pack, const std::filesystem::path& campaigns);

/// Throws Error for a folder that is no whole pack, has a level that would not play, or in which a path leads outside.
/// `pack` names it in the message.
PackManifest check_pack(const std::filesystem::path& folder, const std::filesystem::path& pack);

/// By name. One whose manifest has been damaged is left out.
std::vector<Campaign> installed_campaigns(const std::filesystem::path& campaigns);

}  // namespace scorchcore
