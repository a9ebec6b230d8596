<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-clew-maze">
    <comment>Clew maze</comment>
    <sub-class-of type="text/plain"/>
    <icon name="clew"/>
    <glob pattern="*.clew"/>
    <magic>
      <match type="string" offset="0" value="clew 1\n"/>
      <match type="string" offset="0" value="clew 1\r\n"/>
    </magic>
  </mime-type>
</mime-info>
