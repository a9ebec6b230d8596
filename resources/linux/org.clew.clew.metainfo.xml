<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.clew.clew</id>
  <name>Clew</name>
  <summary>Generate mazes and watch them being solved</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Clew authors</developer_name>
  <description>
    <p>
      Clew is a debugger for the maze lab of a data-structures course. It carves a maze and searches
      it one step at a time, forwards or backwards, beside the pseudocode and the stack or queue.
    </p>
    <ul>
      <li>Compare depth-first, breadth-first, Dijkstra, A* and other searches on one maze</li>
      <li>Check a solver written in any language, and see its first mistake</li>
      <li>Open mazes from text files and pictures, or draw your own</li>
      <li>Export pictures, animations and printable worksheets</li>
    </ul>
  </description>
  <launchable type="desktop-id">clew.desktop</launchable>
  <provides>
    <binary>clew</binary>
    <mediatype>application/x-clew-maze</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="1.0.0" date="2026-12-25"/>
  </releases>
</component>
