#include "editor/playtest/report.hpp"

#include <algorithm>

#include <fmt/ranges.h>

#include "editor/markup/markup.hpp"
#include "editor/playtest/report_map.hpp"

namespace scorchcore {
namespace {

constexpr const char* style = R"(
body { margin: 0 auto; padding: 24px; max-width: 1400px; background: #101217; color: #e6e8ed; font: 15px/1.5 Inter, system-ui, sans-serif; color-scheme: dark }
h1 { margin: 0; font-size: 28px; overflow-wrap: anywhere }
h2 { margin: 20px 0 8px; font-size: 17px; color: #ff9233 }
p { margin: 4px 0 10px; color: #9299a8; overflow-wrap: anywhere }
dl { display: grid; grid-template-columns: repeat(auto-fit, minmax(205px, 1fr)); gap: 8px; margin: 16px 0 0 }
dl div { padding: 10px 14px; border-radius: 6px; background: #1b1e25 }
dt { color: #9299a8; font-size: 13px }
dd { margin: 0; font-size: 17px; font-weight: 600 }
main { display: flex; flex-wrap: wrap; gap: 0 24px; align-items: start }
main > section { flex: 3 1 520px } main > aside { flex: 2 1 340px; min-width: 0 }
ul { margin: 0; padding-left: 20px; max-height: 260px; overflow: auto; overflow-wrap: anywhere }
li.fault::marker { color: #f5c84c }
input { position: fixed; opacity: 0; pointer-events: none }
label { display: inline-block; margin: 0 6px 4px 0; padding: 4px 12px; border-radius: 4px; background: #2a2e39; cursor: pointer }
label:hover { background: #3a404e }
input:checked + label { background: #b05816 }
input:focus-visible + label { outline: 2px solid #ff9233 }
.runs { max-height: 440px; overflow: auto }
.runs label { display: grid; grid-template-columns: 6em 1fr auto; gap: 8px; margin-right: 0; border-left: 4px solid #f5c84c }
.runs .won { border-color: #62d687 } .runs .lost { border-color: #fa6056 }
code { display: none; margin: 0 0 6px; padding: 8px 12px; background: #1b1e25; font-size: 13px; overflow-wrap: anywhere; user-select: all }
input:checked + label + code { display: block }
svg { display: block; max-height: 75vh; border-radius: 6px; stroke-linejoin: round; stroke-linecap: round }
.choice { display: none }
.street { fill: none; stroke: #1c1f25 }
.building { fill: #69707f; fill-rule: evenodd; stroke: #14161b; stroke-width: .7 }
.player, .enemy { fill: #fa6056; stroke: #101217; stroke-width: 2 } .player { fill: #62d687 }
.link { stroke: #f5c84c; stroke-width: 2; stroke-dasharray: 4 8 }
.remark circle { fill: transparent; stroke: #fff; stroke-width: 3 } .remark.fault circle { stroke: #f5c84c }
.remark text { fill: #fff; stroke: #101217; stroke-width: 5; paint-order: stroke; font-size: 20px; font-weight: 600; text-anchor: middle }
.track { fill: none; stroke: #fff; stroke-width: 3; stroke-dasharray: 1; animation: play 6s linear }
.timeline { display: grid; grid-template-columns: minmax(180px, 1fr) 2fr; gap: 6px 16px; align-items: center }
.timeline p { margin: 0; font-size: 13px }
.timeline b { display: block; color: #e6e8ed; font-size: 15px }
.lane { position: relative; height: 34px; background: #1b1e25; border-radius: 4px }
.lane i { position: absolute; min-width: 3px; height: 3px; background: #3f8f5c }
.lane .died, .lane .failed { background: #fa6056 }
.lane .stalled { background: #f5c84c }
.lane .left { background: #4a505e }
.scale { display: flex; justify-content: space-between }
@keyframes play { from { stroke-dashoffset: 1 } }
)";

/// As a POSIX shell reads it back.
std::string shell_word(const std::string& word) {
    const auto is_plain = [](unsigned char letter) {
        return std::isalnum(letter) || letter == '-' || letter == '.' || letter == '_';
    };
    if (std::ranges::all_of(word, is_plain)) return word;
    std::string text = "'";
    for (const char letter : word) text += letter == '\'' ? std::string("'\\''") : std::string(1, letter);
    return text + "'";
}

/// A radio button and its label. While it is chosen, the elements of the class `group-index` show.
std::string choice(const char* group, std::size_t index, bool chosen, const char* classes, const std::string& markup) {
    return fmt::format(R"(<input type="radio" name="{0}" id="{0}-{1}"{2}><label for="{0}-{1}" class="{3}">{4}</label>)",
                       group, index, chosen ? " checked" : "", classes, markup);
}

std::string choice_rules(const char* group, std::size_t count) {
    std::string rules;
    for (std::size_t index = 0; index < count; ++index)
        rules += fmt::format("main:has(#{0}-{1}:checked) .{0}-{1} {{ display: block }}\n", group, index);
    return rules;
}

std::string map_section(const Playtest& test, const Level& level) {
    std::string buttons;
    std::string meanings;
    for (std::size_t index = 0; index < test.layers.size(); ++index) {
        const HeatLayer& layer = test.layers[index];
        buttons += choice("layer", index, index == 0, "", escaped(layer.name));
        meanings += fmt::format(R"(<p class="choice layer-{}">{}{}</p>)", index, escaped(layer.meaning),
                                layer.map.highest() > 0 ? "." : ": nowhere.");
    }
    const char* key = playtest_mode(test.options.mode).map_key;

    return fmt::format("<section><h2>Map</h2>{}{}{}<p>North is up. {}</p></section>\n", buttons, meanings,
                       report_map(test, level), key);
}

std::string timeline_section(const Playtest& test) {
    constexpr std::array ends{"done", "died", "failed", "stalled", "left"};
    if (test.timeline.empty() && test.never_fired.empty()) return "";
    const float length = timeline_length(test);
    std::string markup =
        R"(<h2>Mission</h2><p>Each line is one run, from when the objective was shown: green if it was done, )"
        R"(red if the run died or failed, yellow if it stalled, grey if it was left undone.</p>)"
        R"(<div class="timeline">)";
    for (const ObjectiveTimeline& objective :
         std::span(test.timeline).first(std::min(test.timeline.size(), most_timeline_rows))) {
        markup += fmt::format(R"(<p><b>{}{}</b>{}</p><div class="lane">)", escaped(objective.text),
                              objective.optional ? " (optional)" : "", objective.summary(test.runs.size()));
        float top = 3;
        for (const ObjectiveTimeline::Try& attempt : objective.tries) {
            markup += fmt::format(R"(<i class="{}" style="left:{:.1f}%;width:{:.1f}%;top:{:.1f}px"></i>)",
                                  ends.at(static_cast<std::size_t>(attempt.end)), 100 * attempt.from / length,
                                  100 * (std::min(attempt.to, length) - attempt.from) / length, top);
            top += 26 / static_cast<float>(objective.tries.size());
        }
        markup += "</div>\n";
    }
    markup += fmt::format(R"(<p></p><p class="scale"><span>0:00</span><span>{}</span><span>{}</span></p></div>)",
                          minutes_and_seconds(length / 2), minutes_and_seconds(length));
    if (test.never_fired.empty()) return markup;
    return markup + "<p>Triggers that never fired: " + escaped(fmt::format("{}", fmt::join(test.never_fired, ", "))) +
           "</p>\n";
}

std::string findings_list(const Playtest& test) {
    if (test.findings.empty()) return "<p>Nothing stood out.</p>";
    std::string list = "<ul>";
    for (const PlaytestFinding& finding : test.findings)
        list += fmt::format(R"(<li class="{}">{}</li>)", finding.is_fault ? "fault" : "", escaped(finding.text));
    return list + "</ul>";
}

std::string runs_list(const Playtest& test, const std::filesystem::path& file) {
    const std::string name = file.filename().string();
    const std::string program = "scorchcore " + shell_word(name.starts_with('-') ? "./" + name : name);
    std::string list =
        R"(<p>Click one to trace it on the map, and for the command that watches it in the game.</p><div class="runs">)";
    for (std::size_t index = 0; index < test.runs.size(); ++index) {
        const PlaytestRun& run = test.runs[index];
        std::string command = program;
        for (const std::string& flag : run.flags) command += " " + shell_word(flag);
        list += choice("run", index, false, outcome_name(run.outcome),
                       fmt::format("<span>Seed {}</span><span>{}</span><span>{}</span>", run.seed, escaped(run.result),
                                   minutes_and_seconds(run.seconds)));
        list += fmt::format("<code>{} --seed {}</code>\n", escaped(command), run.seed);
    }
    return list + "</div>";
}

}  // namespace

std::string playtest_report(const Playtest& test, const Level& level, const std::filesystem::path& file) {
    const std::string name = escaped(level.name.empty() ? file.filename().string() : level.name);
    std::string page = R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; img-src data:">
)";
    page += fmt::format("<title>{}: playtest</title>\n<style>{}{}{}</style></head>\n<body><h1>{}</h1>\n", name, style,
                        choice_rules("layer", test.layers.size()),
                        choice_rules("run", std::min(test.runs.size(), most_tracks)), name);
    page += fmt::format(
        "<p>Scorchcore's bots played the {} mode {}, from seed {}.</p>\n<dl>", escaped(test.options.mode),
        test.runs.size() == 1 ? "once" : fmt::format("{} times", test.runs.size()), test.options.first_seed);
    for (const auto& [label, value] : test.figures)
        page += fmt::format("<div><dt>{}</dt><dd>{}</dd></div>", escaped(label), escaped(value));
    page += "</dl>\n" + timeline_section(test) + "<main>" + map_section(test, level);
    page += "<aside><h2>Findings</h2>" + findings_list(test) + "<h2>Runs</h2>" + runs_list(test, file) +
            "</aside></main>\n";
    if (!level.credit.empty()) page += "<p>" + escaped(level.credit) + "</p>\n";
    return page + "</body></html>\n";
}

}  // namespace scorchcore
