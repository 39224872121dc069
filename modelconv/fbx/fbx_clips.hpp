#pragma once

#include "modelconv/fbx/fbx_transform.hpp"

namespace scorchcore {

/// The model behind one of the scene's nodes.
struct FbxNode {
    const FbxObject* model;
    FbxTransform transform;
    bool blinks = false;  ///< clips show and hide it, which becomes a scale of 1 or 0
};

/// Adds a clip for each take that moves something. `nodes` has an entry for each of the scene's.
void read_fbx_clips(const FbxDocument& document, const std::vector<FbxNode>& nodes, SourceScene& scene);

/// Whether some take changes the model's visibility.
bool is_shown_and_hidden(const FbxDocument& document, const FbxObject& model);

}  // namespace scorchcore
