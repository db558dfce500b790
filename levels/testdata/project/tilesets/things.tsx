<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="things" tilewidth="32" tileheight="32" tilecount="2" columns="0" objectalignment="center">
 <tile id="0"><image source="wall.png" width="32" height="32"/></tile>
 <tile id="1" type="prop"><properties><property name="kind" value="crate"/></properties><image source="wall.png" width="32" height="32"/></tile>
</tileset>
