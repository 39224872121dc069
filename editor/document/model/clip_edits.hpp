#pragma once

#include "formats/model.hpp"

// The builder's edits to clips and keys. Times are kept to the millisecond.
namespace scorchcore {

enum class KeyChannel : std::uint8_t { position, rotation, scale };

/// One list of keys in a clip.
struct KeyRow {
    std::string part;
    KeyChannel channel = KeyChannel::position;

    bool operator==(const KeyRow&) const = default;
};

ModelClip* clip_named(Model& model, std::string_view name);
const ModelClip* clip_named(const Model& model, std::string_view name);

/// Adds `clip` under its name, or that with a number, and returns the name.
std::string add_clip(Model& model, ModelClip clip);
/// Throws Error for a name that is empty or taken.
void rename_clip(Model& model, const std::string& from, const std::string& to);

/// Empty where the part has no track.
const std::vector<ModelKey>& keys_of(const ModelClip& clip, const KeyRow& row);
/// The row's key at that time; null if there is none.
const ModelKey* key_at(const ModelClip& clip, const KeyRow& row, float time);
/// What a key at that time would hold so as to change nothing.
glm::vec3 value_at(const ModelClip& clip, const KeyRow& row, float time);

/// Adds or changes a key. Without `easing`, a key keeps its own, or takes that of the one before. A row's first key
/// gets company at time 0, in the rest pose, so that it makes a movement.
void set_key(ModelClip& clip, const KeyRow& row, float time, glm::vec3 value, std::optional<KeyEasing> easing = {});
/// A track goes with its last key.
void remove_key(ModelClip& clip, const KeyRow& row, float time);
/// Replaces any key at `to`.
void move_key(ModelClip& clip, const KeyRow& row, float from, float to);

}  // namespace scorchcore
