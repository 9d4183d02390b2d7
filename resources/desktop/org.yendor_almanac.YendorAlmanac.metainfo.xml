<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.yendor_almanac.YendorAlmanac</id>
  <name>Yendor Almanac</name>
  <summary>Amulets, piety and the wizard staff, for NetHack players</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>GPL-3.0-only</project_license>
  <description>
    <p>
      Yendor Almanac sits beside a game of NetHack and answers one question at a time, with exact odds and the working
      on request. It follows a running game or reads text copied from it, and saves as you go.
    </p>
    <ul>
      <li>An encyclopedia of the amulets of five versions, and the odds on an unknown one</li>
      <li>Prayer and sacrifice in NetHack and FIQHack: when prayer is safe, and what to offer for the next gift</li>
      <li>A simulator and charging coach for the wizard staff patch</li>
    </ul>
  </description>
  <developer id="org.yendor-almanac">
    <name>Yendor Almanac developers</name>
  </developer>
  <launchable type="desktop-id">yendor-almanac.desktop</launchable>
  <provides>
    <binary>yendor-almanac</binary>
    <mediatype>application/x-ttyrec</mediatype>
    <mediatype>application/x-asciicast</mediatype>
  </provides>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="0.3.0" date="2026-12-31"/>
    <release version="0.2.0" date="2026-12-29"/>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
