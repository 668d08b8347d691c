<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <!-- Gamr has no domain of its own, so its id and homepage use a reserved one. -->
  <id>invalid.gamr.Gamr</id>
  <url type="homepage">https://gamr.invalid/</url>
  <name>Gamr</name>
  <summary>A collector battler where the creatures are video games</summary>
  <developer_name>Gamr maintainers</developer_name>
  <!-- Software centres insist on a free licence for this file. It covers nothing else. -->
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>LicenseRef-proprietary</project_license>
  <description>
    <p>
      Pick a starter, read the tracks, send the right genre, and catch all 150 games. Forge cards
      of your own and challenge friends with a link. Gamr needs no account, and uses the network
      only to play live with friends.
    </p>
  </description>
  <launchable type="desktop-id">gamr.desktop</launchable>
  <provides>
    <binary>gamr</binary>
    <mediatype>x-scheme-handler/gamr</mediatype>
  </provides>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
