// Two windows in one game, from the title menu on, and a replay in a window.

#include <gtest/gtest.h>

#include "tests/support/desktop.hpp"
#include "tests/support/ports.hpp"

namespace scorchcore::test {
namespace {

/// Both mechs face a frail turret that cannot shoot back.
constexpr const char* shooting_range = R"({"format": "scorchcore-level", "version": 2, "name": "Yard",
    "bounds": {"min": [-99, -99, 0], "max": [99, 99, 99]},
    "rules": {"mech": {"enemies": {"turret": {"health": 10, "sight": 0}}}, "artillery": {"tank": {"health": 1}}},
    "spawns": [{"kind": "player", "position": [0, 0, 0]}, {"id": "gun", "kind": "turret", "position": [30, 0, 0]},
               {"kind": "tank", "position": [-30, 40, 0]}, {"kind": "tank", "position": [30, 40, 0], "heading": 180}],
    "objectives": [{"id": "clear", "text": "Clear the yard", "done": {"dead": "gun"}}]})";

class Together : public testing::Test {
protected:
    Together() {
        host.home().write("data/scorchcore/levels/Yard.level.json", shooting_range);
        for (const Desktop* desktop : {&host, &guest}) {
            desktop->home().write(
                "config/scorchcore/settings.json",
                R"({"format": "scorchcore-settings", "version": 1, "quality": "low", "frame_cap": 10})");
        }
    }

    static void fill_in(const Desktop& desktop, const std::string& box, const std::string& text) {
        desktop.click(box);
        desktop.keys("ctrl+a");
        desktop.type(text);
    }

    static void command(const Desktop& desktop, const std::string& line) {
        desktop.keys("49");
        desktop.type(line + "\n");
        desktop.keys("49");
    }

    static bool prints(Desktop& desktop, const std::string& line, const std::string& text) {
        return eventually([&] {
            const std::size_t before = desktop.output().out.size();
            command(desktop, line);
            eventually([&] { return desktop.output().out.size() > before; }, 5);
            return desktop.output().out.find(text, before) != std::string::npos;
        });
    }

    void open_game(const std::string& mode) {
        host.launch("scorchcore", {});
        host.click("Host");
        fill_in(host, "Your name", "Ada");
        fill_in(host, "Port", address.substr(address.find(':') + 1));
        fill_in(host, "Password", "sesame");
        host.click(mode);
        // Its picture is drawn after those of all the shipped maps.
        eventually([&] { return host.shows("Yard"); }, 300);
        host.click("Yard");
    }

    void join(const std::string& password = "sesame") {
        guest.launch("scorchcore", {});
        guest.click("Join");
        fill_in(guest, "Your name", "%s Bob");
        fill_in(guest, "Address", address);
        fill_in(guest, "Password", password + "\n");
    }

    void kill_and_rejoin() {
        ASSERT_TRUE(eventually([&] { return guest.title() == "Yard - Scorchcore"; }));
        guest.kill();
        host.find("%s Bob has left. A bot holds the seat.");
        join();
        ASSERT_TRUE(eventually([&] { return guest.title() == "Yard - Scorchcore"; }));
        ASSERT_TRUE(prints(guest, "state", R"("seat": 1, "resyncs": 0)"));
    }

    std::string address = own_loopback_address();
    Desktop host;
    Desktop guest;
};

TEST_F(Together, FromTheMenuThroughTheLobbyToTheEndOfAMissionWithOneKilledOnTheWay) {
    open_game("Mech");
    host.find("Seat of Ada");
    join("open");
    ASSERT_TRUE(eventually([&] { return guest.output().err.find("The password is wrong") != std::string::npos; }));
    fill_in(guest, "Password", "sesame\n");
    guest.click("Ready");
    fill_in(guest, "Chat", "hello ## {}\n");
    host.find("%s Bob: hello ## {}");
    host.find("%s Bob: Ready");
    host.click("Start");
    ASSERT_TRUE(eventually([&] { return host.title() == "Yard - Scorchcore"; }));
    // The bot that stands in must not win it meanwhile.
    ASSERT_TRUE(prints(host, "set weapons.missile.damage 0; set player.secondaries salvo; get gravity", "24"));
    kill_and_rejoin();

    guest.keys("Return");
    guest.type("now\n");
    host.find("%s Bob: now");
    ASSERT_TRUE(prints(host, "set weapons.missile.damage 50; teleport 15 0 0; aim 0 -10; get gravity", "24"));
    host.xdotool({"mousedown", "1"});
    guest.find("Victory");
    host.xdotool({"mouseup", "1"});
    host.click("Back to the lobby");
    guest.find("Seat of Ada");
    host.click("Close the game");
    guest.find("The host has left.");

    // The guest's replay has the level, and ends on the last kill.
    guest.click("Title menu");
    guest.click("Replays");
    guest.click("Yard");
    guest.click("Pause");
    guest.click(guest.find("Position").at(0.995f, 0.5f));
    guest.click("Play");
    guest.find("The last kill");
    guest.click("Close");
    guest.find("Yard");
}

TEST_F(Together, FromTheMenuThroughTheLobbyToTheEndOfAnArtilleryMatchWithOneKilledOnTheWay) {
    host.home().write("config/scorchcore/artillery.json",
                      R"({"format": "scorchcore-artillery-setup", "version": 1, "terrain": "flat", "wind": "none",
        "opening_shop": true, "players": [{"name": "Red", "color": [1, 0, 0], "skill": "human"}, {"name": "Blue", "color": [0, 0, 1], "skill": "human"}]})");
    open_game("Artillery");
    host.click("Start");
    host.find("Blue: Open; a bot plays");
    join();
    guest.click("Ready");
    host.find("%s Bob: Ready");
    host.click("Start");
    guest.click("Buy missile");
    ASSERT_TRUE(prints(guest, "state", R"("stock": {"missile")"));
    kill_and_rejoin();

    host.find("Buy missile");
    host.keys("Return");
    host.find("Fire");
    EXPECT_FALSE(guest.shows("Fire")) << "it is not the guest's turn";
    command(host, "aim 90 45; power 20");
    host.click("Fire");
    // The guest brings it to an end with a shot straight up.
    guest.find("Fire");
    command(guest, "aim 0 90; power 10");
    guest.click("Fire");
    guest.find("Ada wins");
    host.find("Rematch");
}

TEST_F(Together, TheEditorHostsTheOpenLevelAndComesBack) {
    host.launch("scorchcore-editor", {host.home().write("yard.level.json", shooting_range).string()});
    host.find("viewport");
    host.keys("ctrl+p");
    host.type("host for friends\n");
    fill_in(host, "Port", address.substr(address.find(':') + 1));
    host.click("Open the lobby");
    join("");
    guest.click("Ready");
    host.find("%s Bob: Ready");
    host.click("Start");
    guest.find("objective clear");
    host.find("objective clear");
    host.keys("Escape");
    host.click("Close the game");
    guest.find("The host has left.");
    host.find("viewport");
}

}  // namespace
}  // namespace scorchcore::test
