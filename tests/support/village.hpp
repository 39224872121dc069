#pragma once

namespace scorchcore::test {

/// A map of one house beside one street.
inline constexpr const char* village_osm = R"(<?xml version="1.0"?>
<osm version="0.6">
  <node id="1" lat="48.0000" lon="11.0000"/><node id="2" lat="48.0000" lon="11.0003"/>
  <node id="3" lat="48.0002" lon="11.0003"/><node id="4" lat="48.0002" lon="11.0000"/>
  <node id="5" lat="47.9998" lon="10.9985"/><node id="6" lat="47.9998" lon="11.0015"/>
  <way id="1"><nd ref="1"/><nd ref="2"/><nd ref="3"/><nd ref="4"/><nd ref="1"/><tag k="building" v="house"/></way>
  <way id="2"><nd ref="5"/><nd ref="6"/><tag k="highway" v="residential"/></way>
</osm>
)";

}  // namespace scorchcore::test
