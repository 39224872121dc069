#include "editor/document/model/clip_edits.hpp"

#include <algorithm>

#include "formats/error.hpp"
#include "formats/model_motion.hpp"

namespace scorchcore {
namespace {

template <typename Track>
auto& channel_of(Track& track, KeyChannel channel) {
    return channel == KeyChannel::position   ? track.position
           : channel == KeyChannel::rotation ? track.rotation
                                             : track.scale;
}

const ModelTrack* track_of(const ModelClip& clip, const std::string& part) {
    const auto found = std::find_if(clip.tracks.begin(), clip.tracks.end(),
                                    [&](const ModelTrack& track) { return track.part == part; });
    return found == clip.tracks.end() ? nullptr : &*found;
}

std::vector<ModelKey>& keys_to_change(ModelClip& clip, const KeyRow& row) {
    const ModelTrack* track = track_of(clip, row.part);
    return channel_of(track ? clip.tracks[track - clip.tracks.data()] : clip.tracks.emplace_back(ModelTrack{row.part}),
                      row.channel);
}

glm::vec3 rest_value(KeyChannel channel) {
    return glm::vec3{channel == KeyChannel::scale ? 1.0F : 0.0F};
}

bool is_at(const ModelKey& key, float time) {
    return std::abs(key.time - time) < 0.00075F;
}

void put_key(std::vector<ModelKey>& keys, ModelKey key) {
    key.time = std::max(0.0F, std::round(key.time * 1000) / 1000);
    std::erase_if(keys, [&](const ModelKey& other) { return is_at(other, key.time); });
    keys.insert(std::find_if(keys.begin(), keys.end(), [&](const ModelKey& other) { return other.time > key.time; }),
                key);
}

}  // namespace

const ModelClip* clip_named(const Model& model, std::string_view name) {
    const auto found =
        std::find_if(model.clips.begin(), model.clips.end(), [&](const ModelClip& clip) { return clip.name == name; });
    return found == model.clips.end() ? nullptr : &*found;
}

ModelClip* clip_named(Model& model, std::string_view name) {
    return const_cast<ModelClip*>(clip_named(std::as_const(model), name));
}

std::string add_clip(Model& model, ModelClip clip) {
    const std::string wanted = clip.name;
    for (int number = 2; clip_named(model, clip.name); ++number) clip.name = wanted + " " + std::to_string(number);
    return model.clips.emplace_back(std::move(clip)).name;
}

void rename_clip(Model& model, const std::string& from, const std::string& to) {
    if (to.empty() || to.find_first_of("\r\n") != to.npos) throw Error("A clip needs a name, on one line.");
    if (to != from && clip_named(model, to)) throw Error("Another clip is called \"" + to + "\" already.");
    clip_named(model, from)->name = to;
}

const std::vector<ModelKey>& keys_of(const ModelClip& clip, const KeyRow& row) {
    static const ModelTrack none;
    const ModelTrack* track = track_of(clip, row.part);
    return channel_of(track ? *track : none, row.channel);
}

const ModelKey* key_at(const ModelClip& clip, const KeyRow& row, float time) {
    const std::vector<ModelKey>& keys = keys_of(clip, row);
    const auto found = std::find_if(keys.begin(), keys.end(), [&](const ModelKey& key) { return is_at(key, time); });
    return found == keys.end() ? nullptr : &*found;
}

glm::vec3 value_at(const ModelClip& clip, const KeyRow& row, float time) {
    if (const ModelKey* key = key_at(clip, row, time)) return key->value;
    const ModelTrack* track = track_of(clip, row.part);
    if (track && track->shortest_turn && row.channel == KeyChannel::rotation)
        return quat_to_angles(sample_track(*track, time).rotation);
    return sample_keys(keys_of(clip, row), time, rest_value(row.channel));
}

void set_key(ModelClip& clip, const KeyRow& row, float time, glm::vec3 value, std::optional<KeyEasing> easing) {
    std::vector<ModelKey>& keys = keys_to_change(clip, row);
    if (keys.empty()) keys.push_back({0, rest_value(row.channel)});
    ModelKey key{time, value};
    for (const ModelKey& other : keys) {
        if (other.time < time || is_at(other, time)) key.easing = other.easing;
    }
    key.easing = easing.value_or(key.easing);
    put_key(keys, key);
}

void remove_key(ModelClip& clip, const KeyRow& row, float time) {
    std::erase_if(keys_to_change(clip, row), [&](const ModelKey& key) { return is_at(key, time); });
    std::erase_if(clip.tracks, [&](const ModelTrack& track) {
        return track.part == row.part && track.position.empty() && track.rotation.empty() && track.scale.empty();
    });
}

void move_key(ModelClip& clip, const KeyRow& row, float from, float to) {
    const ModelKey* found = key_at(clip, row, from);
    if (!found || is_at(*found, to)) return;
    const ModelKey moved{to, found->value, found->easing};
    std::vector<ModelKey>& keys = keys_to_change(clip, row);
    keys.erase(keys.begin() + (found - keys.data()));
    put_key(keys, moved);
}

}  // namespace scorchcore
