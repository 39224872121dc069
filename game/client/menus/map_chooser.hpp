#pragma once

#include "game/client/menus/widgets.hpp"
#include "game/content/packs/campaigns.hpp"

namespace scorchcore::client {

/// The shipped maps, in the order of their numbers.
std::vector<std::filesystem::path> shipped_maps();
std::filesystem::path user_maps_folder();

/// How a chosen map is played.
enum class MapRules : std::uint8_t { mission, siege, versus };

/// Cards for the shipped maps, the user's own and each campaign's, with pictures that the game's renderer draws.
class MapChooser {
public:
    struct Choice {
        bool back = false;
        bool is_stale = false;  ///< A campaign has gone: make the chooser anew, once the frame is drawn.
        std::optional<std::filesystem::path> map;
    };

    MapChooser();

    /// Lists it first, with the keyboard on the first of its levels that has not been won.
    void bring_forward(const Campaign& campaign);

    /// Reads and draws one of the maps in view that still has no picture. Call it between frames of the UI.
    void prepare_next(Game& game);
    /// Within a frame of the UI. `notice` may be empty. It has a switch for `rules`.
    Choice draw(Game& game, const std::string& notice, MapRules& rules);

private:
    struct Card {
        std::filesystem::path file;
        std::string name;
        std::string description;
        std::string enemies;
        std::map<std::string, Record> best;  ///< By difficulty.
        std::map<std::string, int> scores;   ///< Of sieges.
        std::map<std::string, Medal> medals;
        std::vector<Feat> feats;
        RenderTarget picture;
        bool in_view = false;
        bool prepared = false;
        bool broken = false;
    };

    struct Section {
        std::string title;
        std::vector<Card> cards;
        std::optional<Campaign> campaign;
        bool is_ordered = false;  ///< Its levels follow one another.
    };

    void add_section(std::string title, const std::vector<std::filesystem::path>& files, bool is_ordered,
                     std::optional<Campaign> campaign = {});
    static void prepare(Game& game, Card& card);
    /// `is_next` marks the one that the campaign goes on with.
    bool draw_card(Game& game, const Widgets& widgets, Card& card, float width, const std::string& number, bool is_next,
                   MapRules rules);
    /// True if its campaign has been removed.
    bool draw_heading(const Widgets& widgets, const Section& section, const std::string& difficulty);
    void draw_sections(Game& game, const Widgets& widgets, MapRules rules, Choice& choice);
    void draw_details(const Widgets& widgets, MapRules rules) const;

    std::vector<Section> sections_;
    const Card* detailed_ = nullptr;  ///< The last that was pointed at.
    std::filesystem::path removing_;  ///< The campaign whose removal waits for a second click.
};

}  // namespace scorchcore::client
