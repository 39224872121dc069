#pragma once

// Many files as one download, for packaging/web/bundle.js: a line of JSON that lists each path with its size, and then
// their bytes, all deflated.

#include <map>
#include <string>

#include "formats/image.hpp"
#include "platform/progress.hpp"

namespace scorchcore {

/// Their bytes, by their paths.
using SiteFiles = std::map<std::string, std::string>;

std::string bundle_of(const SiteFiles& files, Progress& progress);

/// The shipped assets that a site needs, by their paths in the page's file system.
struct SiteAssets {
    SiteFiles first;     ///< For the first frame: every file, but the large textures halved and the sounds empty.
    SiteFiles textures;  ///< These and the sounds follow while the game runs.
    SiteFiles sounds;
};
SiteAssets site_assets(Progress& progress);

/// `quality` is from 1 to 100.
std::string encode_jpeg(const Image& image, int quality);

}  // namespace scorchcore
