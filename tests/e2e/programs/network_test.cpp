// Real games between real programs, on loopback.

#include <sstream>

#include <fmt/core.h>
#include <gtest/gtest.h>

#include "formats/json_reader.hpp"
#include "tests/support/desktop.hpp"
#include "tests/support/missions.hpp"
#include "tests/support/ports.hpp"

namespace scorchcore::test {
namespace {

/// A headless game with a home of its own.
class Player {
public:
    explicit Player(std::vector<std::string> arguments) {
        arguments.insert(arguments.begin(), {program_path("scorchcore").string(), "--headless"});
        process_.emplace(
            arguments, std::vector<std::string>{"XDG_DATA_HOME=" + home.path().string(), "SCORCHCORE_LOOPBACK_ONLY=1"});
    }

    bool prints(const std::string& text) {
        return eventually([&] {
            process_->poll();
            return (process_->output().out + process_->output().err).find(text) != std::string::npos;
        });
    }

    const os::ProcessResult& finish() {
        EXPECT_TRUE(eventually([&] { return process_->poll().has_value(); }, 90)) << process_->output().err;
        return process_->output();
    }

    /// A line of its output, once it has ended.
    Json line(int index) {
        std::istringstream lines(finish().out);
        std::string text;
        for (int count = 0; count <= index; ++count) std::getline(lines, text);
        if (text.empty()) throw Error("it printed too little: " + finish().err);
        return parse_json(text, "output");
    }

    void end(bool force) { process_->terminate(force); }

    TempFolder home;

private:
    std::optional<os::Process> process_;
};

Json item(Json list, std::size_t index) {
    return list.get_if<Json::Array>()->at(index);
}

class Network : public testing::Test {
protected:
    std::string address = own_loopback_address();
    std::string level = town_hall_file().string();
};

TEST_F(Network, AClientGetsTheLevelAndPlaysTheSameGameThroughTheHostsOrders) {
    const TempFolder folder;
    const std::string save = (folder / "save.json").string();
    const std::string replay = (folder / "client.replay").string();
    Player host({level, "--host", address, "--seats", "2", "--exec",
                 fmt::format("bot on; until 30; save {0}; blast 100 30 5 30 900; set gravity 12; until 90; state; load "
                             "{0}; until 150; state",
                             save)});
    Player client({"--join", address, "--name", "Zoë", "--record", replay, "--exec",
                   "aim 30 0; hold forward; until 90; state; until 150; state; kill sentry"});
    for (int index = 0; index < 2; ++index) {
        EXPECT_EQ(client.line(index)["hash"], host.line(index)["hash"]);
        EXPECT_EQ(client.line(index)["players"], host.line(index)["players"]);
    }
    Json last = client.line(1);
    EXPECT_EQ(last["resyncs"], Json(0));
    EXPECT_EQ(last["player"], item(last["players"], 1));
    EXPECT_EQ(last["player"]["name"], Json("Zoë"));
    EXPECT_EQ(last["player"]["aim"], Json(glm::vec2(30, 0)));
    EXPECT_NE(client.line(0)["damaged"], Json(Json::Array()));
    EXPECT_CONTAINS(client.finish().err, "kill sentry: only the host");
    EXPECT_EQ(client.finish().exit_code, 1);
    EXPECT_EQ(Player({replay, "--exec", "until 150; state"}).line(0)["hash"], last["hash"]);
}

TEST_F(Network, ACorruptedCopyIsRepairedAndItsReportNamesTheField) {
    Player server({level, "--serve", address, "--exec", "until 400; state"});
    Player client({"--join", address, "--exec", "until 10; corrupt; until 400; state"});
    EXPECT_EQ(client.line(0)["hash"], server.line(0)["hash"]);
    EXPECT_EQ(client.line(0)["resyncs"], Json(1));
    const std::filesystem::directory_iterator reports(client.home / "scorchcore/desyncs");
    EXPECT_EQ(read_json(reports->path())["first_field"], Json("state.random"));
}

TEST_F(Network, AKilledClientGetsItsSeatBackAndAllKeepASaveWhenTheHostGoes) {
    Player host({level, "--host", address, "--seats", "2", "--exec", "until 100000"});
    Player first({"--join", address, "--name", "Bob", "--exec", "wait 10; state; wait 100000"});
    ASSERT_TRUE(first.prints(R"("seat": 1)"));
    Player late({"--join", address, "--name", "Cy", "--exec", "wait 1; state; wait 100000; state"});
    ASSERT_TRUE(late.prints(R"("seat": 2)"));
    first.end(true);
    Player again({"--join", address, "--name", "Bob", "--exec", "wait 1; state; wait 100000; state"});
    ASSERT_TRUE(again.prints(R"("seat": 1)"));
    host.end(false);
    EXPECT_EQ(late.line(1)["hash"], again.line(1)["hash"]);
    EXPECT_CONTAINS(again.finish().err, "the host has left");
    for (Player* const player : {&host, &again}) {
        player->finish();
        Json alone =
            Player({level, "--exec",
                    fmt::format("load {}; state; wait 60", (player->home / "scorchcore/network-game.json").string())})
                .line(0);
        EXPECT_EQ(alone["hash"], again.line(1)["hash"]);
        EXPECT_EQ(alone["player"]["name"], Json(player == &host ? "Player" : "Bob"));
    }
}

TEST_F(Network, InArtilleryCommandsActOnOnesOwnTankAndNotOutOfTurn) {
    Player host({"--mode", "artillery", "--terrain", "flat", "--computers", "1", "--host", address, "--seats", "2",
                 "--exec", "until 400; state"});
    Player client({"--join", address, "--exec", "until 120; state; aim 10 20; power 77; press fire; until 400; state"});
    Json state = host.line(0);
    EXPECT_EQ(state["hash"], client.line(1)["hash"]);
    EXPECT_EQ(state["tanks"].get_if<Json::Array>()->size(), 3U);
    EXPECT_EQ(state["tanks"], client.line(0)["tanks"]);
    EXPECT_EQ(state["phase"], Json("acting"));

    address = own_loopback_address();
    Player second({"--mode", "artillery", "--terrain", "flat", "--opener", "1", "--host", address, "--seats", "2",
                   "--exec", "until 300; state"});
    Player opener({"--join", address, "--exec", "aim 10 20; power 77; press fire; until 300"});
    EXPECT_EQ(item(second.line(0)["tanks"], 1)["aim"], Json(glm::vec2(10, 20)));
    EXPECT_EQ(item(second.line(0)["tanks"], 1)["power"], Json(77));
    EXPECT_NE(second.line(0)["last_shot"].is_null() ? second.line(0)["projectiles"] : Json(), Json(Json::Array()));
}

TEST_F(Network, APasswordAndAPortInUseAreNamed) {
    Player host({"--mode", "artillery", "--host", address, "--seats", "2", "--password", "sesame", "--exec", "wait 1"});
    ASSERT_TRUE(host.prints("Hosting"));
    EXPECT_CONTAINS(Player({"--join", address, "--password", "open"}).finish().err, "the password is wrong");
    EXPECT_CONTAINS(Player({"--mode", "artillery", "--serve", address}).finish().err, "cannot listen on " + address);
    EXPECT_EQ(Player({"--join", address, "--password", "sesame", "--exec", "wait 1"}).finish().exit_code, 0);
    for (const std::vector<std::string>& wrong :
         std::vector<std::vector<std::string>>{{"--host", "70000"}, {"--seats", "2"}, {"--host", "1", "--join", "a:1"}})
        EXPECT_EQ(Player(wrong).finish().exit_code, 2) << wrong[0];
}

}  // namespace
}  // namespace scorchcore::test
