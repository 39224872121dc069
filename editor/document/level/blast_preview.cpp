#include "editor/document/level/blast_preview.hpp"

namespace scorchcore {

BlastPreview::BlastPreview(Level level, const AssetPaths& paths, const NamedStyles& unsaved_styles)
    : BlastPreview(level, rigs_from(paths), paths, unsaved_styles) {}

BlastPreview::BlastPreview(Level& level, const RigSource& rigs, const AssetPaths& paths,
                           const NamedStyles& unsaved_styles)
    : level_(std::move(level)),
      world_(make_world(level_, rigs)),
      destruction_(start_destruction(
          make_breakables(std::make_shared<const World>(world_), level_, rigs, paths, unsaved_styles), world_)) {}

void BlastPreview::add(const Blast& blast) {
    set_off(destruction_, world_, blast, Shielding::by_walls);
    while (!is_settled(destruction_)) {
        finish_hits(destruction_, world_);
        advance(destruction_, world_);
    }
}

}  // namespace scorchcore
